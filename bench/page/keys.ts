/** As much of the renderer's game store as is needed here. */
interface GameStore {
  readonly show: unknown
  readonly shown: unknown
  skip(): void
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
  let press: { at: number; shown: unknown } | undefined
  window.lags = []
  addEventListener(
    'keydown',
    ({ isTrusted, timeStamp }) => {
      if (isTrusted) press = { at: timeStamp, shown: game.shown }
    },
    true,
  )
  const skip = (show = game.show) => setTimeout(() => game.show === show && game.skip(), 100)

  new MutationObserver(async () => {
    if (document.querySelector('dialog[open]')) press = undefined
    if (game.show) skip()
    if (!press || (!game.show && game.shown === press.shown)) return
    const { at } = press
    press = undefined
    window.lags.push((await window.shown()) - at)
  }).observe(document.querySelector('#app')!, { subtree: true, childList: true, attributes: true })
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
