import { nextTick } from 'vue'
import { withoutPiles } from '#shared/names'
import { briefAmong } from './format'
import { isolate } from './isolate'

/** The least that a name shrinks to, in rem. */
const LEAST = 0.65
/** Two lines of this size take the room of one. */
const TWO_LINES = 0.65
/** How many lines' worth of letters two lines can be trusted to hold. */
const TWO_LINES_HOLD = 1.7

/** Each box on the screen, with the name or the pair's names that it shows. */
const boxes = new Map<HTMLElement, readonly string[]>()
let due = false

const wordsIn = (box: HTMLElement) => box.firstElementChild as HTMLElement

/** Each step is taken for every box before the next, so that a long list is not laid out per row. */
function fitAll(): void {
  due = false
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
  const brief = briefAmong([...boxes.values()].flat())
  for (const box of boxes.keys()) {
    wordsIn(box).style.cssText = ''
    delete box.dataset.cut
  }

  const all = [...boxes].map(([box, names]) => {
    const { width, fontSize, lineHeight, textWrapMode } = getComputedStyle(box)
    const [room, least] = [parseFloat(width), Math.min(1, (LEAST * rem) / parseFloat(fontSize))]
    const words = wordsIn(box)
    const fits =
      words.offsetHeight < 1.5 * parseFloat(lineHeight) && words.scrollWidth <= words.clientWidth
    return { box, names, words, room, least, fits, oneLine: textWrapMode === 'nowrap' }
  })
  // Most names sit on one line as they are, and measuring those would lay the page out twice more.
  const shown = all.filter(({ room, fits }) => room > 0 && !fits)
  const sharesThatFit = (width: 'min-content' | 'max-content') => {
    for (const { words } of shown)
      words.style.cssText = `width: ${width}; max-width: none; overflow-wrap: normal; white-space: normal`
    return shown.map(({ words, room }) => {
      const need = parseFloat(getComputedStyle(words).width)
      return need <= room + 0.1 ? 1 : (0.97 * room) / need
    })
  }
  const [ofWord, ofLine] = [sharesThatFit('min-content'), sharesThatFit('max-content')]

  for (const [index, { box, names, words, room, least, oneLine }] of shown.entries()) {
    const [word, line] = [ofWord[index]!, ofLine[index]!]
    const onTwo = Math.min(word, TWO_LINES, TWO_LINES_HOLD * line)
    const scale = oneLine ? Math.max(least, line, onTwo) : Math.max(least, word)
    words.style.cssText = ''
    if ((oneLine ? line : word) === 1) continue

    // It keeps its width, or a box that hugs it would close in and break it after all.
    words.style.cssText = `width: ${room}px; font-size: ${scale}em; white-space: normal`
    if (oneLine && scale > line) words.style.lineHeight = '1'
    const kept = (TWO_LINES_HOLD * line) / scale
    if (!oneLine || kept >= 1) continue

    const cut = names.map((name) => brief(name, Math.floor(kept * name.length))).join(' & ')
    if (cut === names.join(' & ')) continue
    box.dataset.cut = isolate(withoutPiles(cut))
    box.style.setProperty('--cut-size', `${scale}em`)
    box.style.setProperty('--cut-width', `${room}px`)
  }
}

function refit(when: (fit: () => void) => unknown = requestAnimationFrame): void {
  if (!due) when(fitAll)
  due = true
}

const sizes = new ResizeObserver(() => refit())
addEventListener('resize', () => refit())
document.fonts.addEventListener('loadingdone', fitAll)

export function keepFitted(box: HTMLElement, names: readonly string[]): void {
  boxes.set(box, names)
  sizes.observe(box)
  refit(nextTick)
}

export function stopFitting(box: HTMLElement): void {
  boxes.delete(box)
  sizes.unobserve(box)
}
