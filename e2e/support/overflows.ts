/**
 * Anything with words or a use that leaves the window, or the part of the screen that it belongs
 * to. Whether a name is cut is for `cutNames` to judge.
 */
export function overflows(page) {
  return page.evaluate(async () => {
    await document.fonts.ready
    const PARTS = '.tennis > *, .run > :not(.moment), .card, .well, .plate'
    // These hang over an edge by design.
    const TABS =
      'kbd, .unseen, [data-cut] > *, .tabs, .rule, .doing, .grade, .verdict, .road .label, [hidden]'
    const faults = []
    const root = document.documentElement
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
      faults.push('the window scrolls')
    for (const element of document.querySelectorAll('.game-screen *')) {
      const hasWords = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      )
      if (
        !(hasWords || element.matches('button, .attack, .card, .well, table')) ||
        element.closest(`${TABS}, [inert]`)
      )
        continue
      const box = element.getBoundingClientRect()
      const part =
        (element.matches('dialog') ? new DOMRect(0, 0, innerWidth, innerHeight) : null) ??
        element.parentElement.closest(PARTS)?.getBoundingClientRect() ??
        new DOMRect(0, 0, innerWidth, innerHeight)
      const out = Math.max(
        part.left - box.left,
        box.right - part.right,
        part.top - box.top,
        box.bottom - part.bottom,
        box.bottom - innerHeight,
      )
      const cut =
        hasWords &&
        !element.title &&
        element.clientWidth > 0 &&
        element.scrollWidth > element.clientWidth + 1 &&
        !element.querySelector(TABS)
      if (out > 2 || cut)
        faults.push(
          `${element.className || element.tagName} "${element.textContent.slice(0, 30)}" by ${Math.round(out)}`,
        )
    }
    return faults
  })
}
