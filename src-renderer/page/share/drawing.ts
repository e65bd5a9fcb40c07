import { withoutPiles } from '#shared/names'
import { isolate } from '../../ui/isolate'
import { shown } from './cells'
import type { Sheet } from '../../ui/sheets'

/** Shapes and words in pixels, which a picture and a printed page both paint. */
export interface Drawing {
  readonly width: number
  readonly height: number
  readonly shapes: readonly Shape[]
  readonly labels: readonly Label[]
}

export interface Shape {
  readonly path: string
  readonly fill?: string
  readonly stroke?: string
  readonly weight?: number
}

/** `y` is the middle of the line. */
export interface Label {
  readonly text: string
  readonly x: number
  readonly y: number
  readonly font: string
  readonly colour: string
  readonly toLeft?: boolean
}

export type Measure = (text: string, font: string) => number

/** The same in both themes, because it is for paper and for other people's screens. */
export const INKS = { text: '#1c2420', soft: '#566257', trim: '#6f4f0c', line: '#b9b49c' }

const PLAIN = "Nunito, 'Nunito More', system-ui, sans-serif"
export const FONTS = {
  title: `34px 'Lilita One', ${PLAIN}`,
  heading: `22px 'Lilita One', ${PLAIN}`,
  plain: `600 16px ${PLAIN}`,
  strong: `900 16px ${PLAIN}`,
  small: `800 13px ${PLAIN}`,
}

export const drawable = (text: string) => isolate(withoutPiles(text))

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`

const ROW = 34
const PAD = 12

/** It is at least `least` wide, and its widest column takes what is spare. */
export function tableDrawing({ columns, rows }: Sheet, measure: Measure, least: number): Drawing {
  const lines = [columns.map(({ name }) => name), ...rows.map((row) => row.map(shown))]
  const fontOf = (line: number) => (line === 0 ? FONTS.small : FONTS.plain)
  const widths = columns.map(
    (_, at) => 2 * PAD + Math.max(...lines.map((cells, line) => measure(cells[at]!, fontOf(line)))),
  )
  const upTo = (end: number) => widths.slice(0, end).reduce((sum, one) => sum + one, 0)
  widths[widths.indexOf(Math.max(...widths))]! += Math.max(0, least - upTo(widths.length))
  const width = upTo(widths.length)

  return {
    width,
    height: lines.length * ROW,
    shapes: lines.flatMap((_, line) =>
      line % 2 ? { path: box(0, line * ROW, width, ROW), fill: '#f3ecd4' } : [],
    ),
    labels: lines.flatMap((cells, line) =>
      cells.map((text, at) => {
        const toLeft = columns[at]!.numeric
        const x = toLeft ? upTo(at + 1) - PAD : upTo(at) + PAD
        const colour = line === 0 ? INKS.trim : INKS.text
        return { text, x, y: (line + 0.5) * ROW, font: fontOf(line), colour, toLeft }
      }),
    ),
  }
}

/** Measures with the app's fonts, once those that this text needs have loaded. */
export async function measureFor(text: string): Promise<Measure> {
  await Promise.all(Object.values(FONTS).map((font) => document.fonts.load(font, text)))
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!
  return (text, font) => {
    pen.font = font
    return pen.measureText(drawable(text)).width
  }
}
