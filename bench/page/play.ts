// The functions in this folder are sent to the page as text, so each must stand alone.

/**
 * Opens a game and plays it by its keys, until it ends or the time is up, then goes home. Gives the
 * gaps between the frames drawn meanwhile.
 */
export async function playOnScreen({ game, forMs = Infinity }: { game: number; forMs?: number }) {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector)
  const keyed = (key: string, within = '') =>
    find(`${within} [aria-keyshortcuts~="${key}"]:not([disabled], [aria-disabled=true])`)
  const frame = () => new Promise<number>(requestAnimationFrame)

  const until = <T>(look: () => T | null | false) =>
    new Promise<T>((resolve, reject) => {
      const stuck = setTimeout(() => reject(new Error(`Stuck waiting for ${look}`)), 60_000)
      const watcher = new MutationObserver(check)
      function check() {
        const found = look()
        if (!found) return
        clearTimeout(stuck)
        watcher.disconnect()
        resolve(found)
      }
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true })
      check()
    })

  const position = () => find('.game-screen[aria-busy=false]')?.dataset.position
  const nextControl = () =>
    find('#end-title') ??
    (position() !== undefined &&
      (keyed('Space', '.game-screen') ??
        find('[data-die][aria-keyshortcuts]') ??
        keyed('1', '.game-screen') ??
        // At a stop whose first card is sold or barred, or after a lost wager.
        keyed('W', '.game-screen') ??
        keyed('E')))

  location.hash = `/game/${game}`
  await until(nextControl)
  await frame()

  const gaps: number[] = []
  let playing = true
  void (async () => {
    for (let last = await frame(); playing;) gaps.push(-last + (last = await frame()))
  })()

  let moves = 0
  for (const end = performance.now() + forMs; performance.now() < end; moves++) {
    let control = await until(nextControl)
    if (control.id === 'end-title') break
    if (control === keyed('E')) {
      // Choosing a rectangle puts keys on the dice that fit it, if there are any.
      keyed('ArrowRight')?.click()
      await new Promise((resolve) => setTimeout(resolve))
      control = await until(nextControl)
    }
    const before = position()
    const key = control.getAttribute('aria-keyshortcuts')!.split(' ')[0]
    // Another key comes between, or the app would take the same digit twice for a slip.
    for (const each of ['Shift', key])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: each, bubbles: true }))
    const moved = () => position() !== undefined && position() !== before
    // A question is whether to end the round, or which relic to leave behind.
    const agree = await until(
      () => moved() || (keyed('Y', 'dialog[open]') ?? keyed('1', 'dialog[open]')),
    )
    if (agree !== true) agree.click()
    await until(moved)
  }
  await frame()
  playing = false
  location.hash = '/'
  await until(() => !find('.game-screen'))
  return { gaps, moves }
}

/** The gaps between frames while nothing is happening. */
export async function idleFrames(forMs: number): Promise<number[]> {
  const times = [await new Promise<number>(requestAnimationFrame)]
  while (times.at(-1)! - times[0]! < forMs)
    times.push(await new Promise<number>(requestAnimationFrame))
  return times.slice(1).map((time, index) => time - times[index]!)
}

/** The time of day at which the page last painted something larger than it had before. */
export function paintedAt(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      resolve(performance.timeOrigin + entries.getEntries().at(-1)!.startTime)
    }).observe({ type: 'largest-contentful-paint', buffered: true })
  })
}
