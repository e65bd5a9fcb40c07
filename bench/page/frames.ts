/** The gaps between frames while nothing is happening. */
export async function idleFrames(forMs: number): Promise<number[]> {
  const times = [await new Promise<number>(requestAnimationFrame)]
  while (times.at(-1)! - times[0]! < forMs)
    times.push(await new Promise<number>(requestAnimationFrame))
  return times.slice(1).map((time, index) => time - times[index]!)
}

/** The time of day at which the page first showed anything. */
export function firstPaint(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      const [paint] = entries.getEntriesByName('first-contentful-paint')
      if (paint) resolve(performance.timeOrigin + paint.startTime)
    }).observe({ type: 'paint', buffered: true })
  })
}

declare global {
  interface Window {
    /** When the frame that holds the page's changes so far reached the screen. */
    shown(): Promise<number>
  }
}

/** Gives the page `shown`. Only text can be timed to the screen, so it adds a speck of that. */
export function addShown(): void {
  window.shown = () =>
    new Promise((resolve) => {
      const speck = Object.assign(document.createElement('p'), { textContent: '.' })
      speck.setAttribute('elementtiming', '')
      Object.assign(speck.style, { position: 'fixed', top: 0, margin: 0, zIndex: 99 })
      new PerformanceObserver((entries, observer) => {
        observer.disconnect()
        speck.remove()
        resolve(entries.getEntries()[0]!.startTime)
      }).observe({ type: 'element' })
      document.body.append(speck)
    })
}

/** The time of day at which Home's pictures were on the screen. */
export function picturesShown(): Promise<number> {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(check)
    function check() {
      if (!document.querySelector('.way [data-court]')) return
      watcher.disconnect()
      void window.shown().then((at) => resolve(performance.timeOrigin + at))
    }
    watcher.observe(document.body, { subtree: true, childList: true })
    check()
  })
}
