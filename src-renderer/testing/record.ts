import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { Mixer } from '../services/sound/mixer'
import { meter, SAMPLE_RATE } from './meter'
import type { Recorder } from './types'

/** An offline context can stop only between blocks of this many samples. */
const BLOCK = 128
/** Seconds for the limiter to settle before the first sound, and for the last to die away. */
const [BEFORE, AFTER] = [0.3, 3.2]

function base64Of([left, right]: readonly Float32Array[]): Promise<string> {
  const both = new Float32Array(2 * left!.length).map((_, n) => (n % 2 ? right : left)![n >> 1]!)
  const reader = new FileReader()
  reader.readAsDataURL(new Blob([both]))
  return new Promise((done) => (reader.onload = () => done(String(reader.result).split(',')[1]!)))
}

/** Plays sounds through the app's mixer at full volume, each when its time comes, and meters the result. */
export const record: Recorder = async (heard, seed, keep) => {
  const length = Math.ceil((BEFORE + heard.at(-1)!.ms / 1000 + AFTER) * SAMPLE_RATE)
  const context = new OfflineAudioContext(2, length, SAMPLE_RATE)
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const mixer = new Mixer(context, 1, () => uniformInt(generator, 0, 2 ** 24 - 1) / 2 ** 24)

  const blocks = Map.groupBy(heard, ({ ms }) =>
    Math.round(((BEFORE + ms / 1000) * SAMPLE_RATE) / BLOCK),
  )
  for (const [block, due] of blocks) {
    void context.suspend(((block + 0.5) * BLOCK) / SAMPLE_RATE).then(() => {
      for (const { sound, ...manner } of due) mixer.play(sound, manner)
      return context.resume()
    })
  }
  const rendered = await context.startRendering()
  const channels = [0, 1].map((channel) => rendered.getChannelData(channel))
  return { ...meter(channels), samples: keep ? await base64Of(channels) : undefined }
}
