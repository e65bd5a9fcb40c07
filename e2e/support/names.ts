/**
 * The names on the screen that cannot be read: any that a box clips, any of up to 12 letters that is
 * cut, and two that are cut to look alike.
 */
export function cutNames(page, names) {
  return page.evaluate(async (names) => {
    await document.fonts.ready
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
    const faults = []
    const cuts = new Map()
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    for (let node; (node = texts.nextNode());) {
      const holder = node.parentElement
      if (holder.closest('.unseen, [inert], option') || !holder.checkVisibility()) continue
      for (const name of names.filter((each) => node.data.includes(each))) {
        const fitted = holder.closest('[data-cut]')
        if (fitted) {
          const { cut } = fitted.dataset
          if (name.length <= 12 && !cut.includes(name)) faults.push(`${name} is cut to ${cut}`)
          if ((cuts.get(cut) ?? fitted.textContent) !== fitted.textContent)
            faults.push(`${name} looks like ${cuts.get(cut)}`)
          cuts.set(cut, fitted.textContent)
          continue
        }
        const range = new Range()
        range.setStart(node, node.data.indexOf(name))
        range.setEnd(node, node.data.indexOf(name) + name.length)
        const text = range.getBoundingClientRect()
        for (let box = holder; box !== document.body; box = box.parentElement) {
          const { overflowX } = getComputedStyle(box)
          if (overflowX === 'auto') break
          const { left, right } = box.getBoundingClientRect()
          if (overflowX !== 'visible' && (text.left < left - 1 || text.right > right + 1))
            faults.push(`${name} is clipped by ${box.className || box.tagName}`)
        }
      }
    }
    return faults
  }, names)
}
