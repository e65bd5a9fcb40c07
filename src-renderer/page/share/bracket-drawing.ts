import { box, FONTS, INKS, type Drawing, type Label, type Measure, type Shape } from './drawing'
import type { BracketMatch, BracketSection } from '../../ui/sheets'

const HEAD = 30
const TOP = 19
const SLOT = 24
const MATCH = TOP + 2 * SLOT
const PITCH = MATCH + 9
const GAP = 28
const PAD = 8
const SEED = 22
const TICK = 18

function widthOf({ name, score, slots }: BracketMatch, measure: Measure): number {
  const names = slots.map(({ name, seed }) =>
    seed === null ? measure(name, FONTS.small) : SEED + measure(name, FONTS.strong) + TICK,
  )
  return 2 * PAD + Math.max(110, measure(`${name}    ${score}`, FONTS.small), ...names)
}

function drawMatch({ name, score, slots }: BracketMatch, x: number, middle: number, width: number) {
  const y = middle - MATCH / 2
  const small = { font: FONTS.small, colour: INKS.soft }
  const shapes: Shape[] = [
    { path: box(x, y, width, MATCH), fill: '#fff' },
    { path: box(x, y, width, TOP), fill: '#f3ecd4' },
    { path: `M${x} ${y + TOP + SLOT}h${width}`, stroke: INKS.line },
    { path: box(x, y, width, MATCH), stroke: name ? INKS.text : INKS.line },
  ]
  const labels: Label[] = [
    { ...small, text: name, x: x + PAD, y: y + TOP / 2 },
    { ...small, text: score, x: x + width - PAD, y: y + TOP / 2, colour: INKS.text, toLeft: true },
  ]
  for (const [side, { seed, name, won }] of slots.entries()) {
    const line = y + TOP + (side + 0.5) * SLOT
    labels.push({ ...small, text: seed === null ? name : String(seed), x: x + PAD, y: line })
    if (seed === null) continue
    const font = won ? FONTS.strong : FONTS.plain
    labels.push({ text: name, x: x + PAD + SEED, y: line, font, colour: INKS.text })
    const tick = `M${x + width - PAD - 11} ${line}l4 4l7 -9`
    if (won) shapes.push({ path: tick, stroke: INKS.text, weight: 2 })
  }
  return { shapes, labels }
}

/** Every round of every section, each column as wide as its longest name. */
export function bracketDrawing(sections: readonly BracketSection[], measure: Measure): Drawing {
  const shapes: Shape[] = []
  const labels: Label[] = []
  let [width, height] = [0, 0]

  for (const rounds of sections) {
    const tall = PITCH * Math.max(...rounds.map(({ matches }) => matches.length))
    const middle = (index: number, { length }: readonly unknown[]) =>
      height + HEAD + (tall * (index + 0.5)) / length
    let x = 1
    for (const [at, { name, matches }] of rounds.entries()) {
      const widths = matches.map((match) => widthOf(match, measure))
      const wide = Math.max(measure(name, FONTS.strong), ...widths)
      const next = rounds[at + 1]?.matches ?? []
      labels.push({ text: name, x, y: height + HEAD / 2, font: FONTS.strong, colour: INKS.trim })
      for (const [index, match] of matches.entries()) {
        const y = middle(index, matches)
        const drawn = drawMatch(match, x, y, wide)
        shapes.push(...drawn.shapes)
        labels.push(...drawn.labels)
        const to = next.findIndex(({ id }) => id === match.to)
        const path = `M${x + wide} ${y}h${GAP / 2}V${middle(to, next)}h${GAP / 2}`
        if (to >= 0) shapes.push({ path, stroke: INKS.soft, weight: 1.5 })
      }
      x += wide + GAP
    }
    width = Math.max(width, x - GAP + 1)
    height += HEAD + tall + 2 * PAD
  }
  return { width, height, shapes, labels }
}
