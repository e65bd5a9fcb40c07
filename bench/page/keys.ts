/** As much of the renderer's game store as is needed here. */
interface GameStore {
  readonly show: unknown
  skip(): void
  $subscribe(listener: () => void, options: { flush: 'sync'; detached: true }): void
}

type Mounted = {
  __vue_app__: { config: { globalProperties: { $pinia: { _s: Map<string, GameStore> } } } }
}

declare global {
  interface Window {
    /** From each real key to the frame that showed what it did. */
    lags: number[]
  }
}

/**
 * Times the app's moves, each to the first frame after the main process has answered and the move
 * has begun to play out. The rest of it is then skipped. A key that only raises a question is left out.
 */
export function timeGameKeys(): void {
  const { config } = (document.querySelector('#app') as unknown as Mounted).__vue_app__
  const game = config.globalProperties.$pinia._s.get('game')!
  let pressedAt: number | undefined
  window.lags = []
  addEventListener('keydown', (key) => key.isTrusted && (pressedAt = key.timeStamp), true)
  addEventListener(
    'click',
    ({ target }) => {
      if ((target as Element).closest('dialog')) pressedAt = undefined
    },
    true,
  )
  game.$subscribe(
    async () => {
      const [from, { show }] = [pressedAt, game]
      if (!show) return
      pressedAt = undefined
      if (from === undefined) return void setTimeout(() => game.show === show && game.skip(), 100)
      window.lags.push((await window.shown()) - from)
      if (game.show === show) game.skip()
    },
    { flush: 'sync', detached: true },
  )
}

/** The least that a key can do: the empty window shows its speck at once. */
export async function timeEmptyKeys(presses: number): Promise<number[]> {
  const lags: number[] = []
  while (lags.length < presses) {
    setTimeout(console.info, 100 + 50 * Math.random(), 'press Space')
    const key = await new Promise<Event>((take) =>
      addEventListener('keydown', take, { once: true }),
    )
    lags.push((await window.shown()) - key.timeStamp)
  }
  return lags
}
