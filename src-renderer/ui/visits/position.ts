/** Where a page was scrolled to, and which of its rows was opened. */
export interface Position {
  readonly scrolls: readonly { selector: string; top: number; left: number }[]
  readonly row?: { selector: string; index: number; top: number }
}

const selectorOf = ({ localName, classList }: Element) =>
  [localName, ...[...classList].map(CSS.escape)].join('.')

export function readPosition(): Position {
  const scrolls = [...document.querySelectorAll('main, main *')]
    .filter(({ scrollTop, scrollLeft }) => scrollTop || scrollLeft)
    .map((each) => ({ selector: selectorOf(each), top: each.scrollTop, left: each.scrollLeft }))
  const link = document.activeElement
  if (!link?.matches('main :is(tr, li) a')) return { scrolls }

  const selector = `main a[href="${CSS.escape(link.getAttribute('href')!)}"]`
  const index = [...document.querySelectorAll(selector)].indexOf(link)
  return { scrolls, row: { selector, index, top: link.getBoundingClientRect().top } }
}

/** Says whether the page has enough on it yet. */
function goTo({ scrolls, row }: Position): boolean {
  const reached = scrolls.map(({ selector, top, left }) => {
    const part = document.querySelector(selector)
    part?.scrollTo(left, top)
    return part && Math.abs(part.scrollTop - top) + Math.abs(part.scrollLeft - left) < 2
  })
  if (!row) return reached.every(Boolean)

  const link = document.querySelectorAll<HTMLElement>(row.selector)[row.index]
  if (!link) return false
  // Rows may have come in above it since.
  link.closest('main')!.scrollBy(0, link.getBoundingClientRect().top - row.top)
  link.focus({ preventScroll: true })
  return Math.abs(link.getBoundingClientRect().top - row.top) < 2
}

/** A page fills call by call, so this tries as it grows, until the player acts or it is stopped. */
export function returnTo(position: Position): () => void {
  const trying = new AbortController()
  const { signal } = trying
  const stop = () => trying.abort()
  const growth = new MutationObserver(() => goTo(position) && stop())
  growth.observe(document.body, { childList: true, subtree: true })
  signal.addEventListener('abort', () => growth.disconnect())
  for (const input of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(input, stop, { signal, capture: true, passive: true })
  return stop
}
