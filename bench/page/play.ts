// The functions in this folder are sent to the page as text, so each must stand alone.

/**
 * Opens a game and plays it by its keys, until it ends or the time is up, then goes home. Gives the
 * gaps between the frames drawn meanwhile. With `byHand`, the keys are real ones, and come at any
 * moment of a frame.
 */
export async function playOnScreen(plan: { game: number; forMs?: number; byHand?: boolean }) {
  const { game, forMs = Infinity, byHand } = plan
  const find = (selector: string) => document.querySelector<HTMLElement>(selector)
  const keyed = (key: string, within = '') =>
    find(`${within} [aria-keyshortcuts~="${key}"]:not([disabled], [aria-disabled=true])`)
  const pretend = (key: string) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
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
  // Asking for frames would keep the page from going idle between keys.
  let playing = !byHand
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
    const key = control.getAttribute('aria-keyshortcuts')!.split(' ')[0]!
    // Another key comes between, or the app would take the same digit twice for a slip.
    pretend('Shift')
    if (byHand) setTimeout(console.info, 100 + 50 * Math.random(), `press ${key}`)
    else pretend(key)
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
