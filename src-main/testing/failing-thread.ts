import { threadId } from 'node:worker_threads'
import { serve } from '../threads/serve'
import { stopIfRaised } from '../threads/stop-signal'

const chain = (length) => Array.from({ length }).reduce((before) => ({ before }), null)

// A thread with a job for each way of failing.
serve({
  echo: (input) => input,
  threadId: () => threadId,
  wait: () => new Promise(() => {}),
  // A worker has a larger stack than the main thread, so it can write what cannot be read there.
  tooDeepToRead: () => chain(3000),
  uncloneable: () => () => {},
  throwNull() {
    throw null
  },
  exit: () => process.exit(),
  crash: () =>
    new Promise(() =>
      setTimeout(() => {
        throw new Error('Crashed')
      }),
    ),
  spin(stop, onProgress) {
    onProgress(0)
    for (;;) stopIfRaised(stop)
  },
})
