import { bracketDrawing } from './bracket-drawing'
import { box, drawable, FONTS, INKS, measureFor, tableDrawing, type Drawing } from './drawing'
import type { Handout } from '../../ui/sheets'

const MARGIN = 28
const HEADING = 48
const LEAST_WIDTH = 440
/** So that it stays sharp on a phone. */
const SCALE = 2

function paint(pen: OffscreenCanvasRenderingContext2D, { shapes, labels }: Partial<Drawing>): void {
  for (const { path, fill = 'transparent', stroke = 'transparent', weight = 1 } of shapes ?? []) {
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: weight })
    pen.fill(new Path2D(path))
    pen.stroke(new Path2D(path))
  }
  for (const { text, x, y, font, colour, toLeft } of labels ?? []) {
    Object.assign(pen, { font, fillStyle: colour, textAlign: toLeft ? 'right' : 'left' })
    pen.fillText(drawable(text), x, y + 1)
  }
}

/** A PNG file. It is drawn afresh, so it holds everything, whatever the window has in view. */
export async function pictureOf(handout: Handout): Promise<Uint8Array<ArrayBuffer>> {
  const { title, lead, sheets } = handout
  const measure = await measureFor(JSON.stringify(handout))
  const least = Math.max(
    LEAST_WIDTH,
    measure(title, FONTS.title),
    measure(lead, FONTS.plain),
    ...sheets.map((sheet) => measure(sheet.title, FONTS.heading)),
  )
  const drawn = (least: number) =>
    sheets.map((sheet) =>
      sheet.bracket ? bracketDrawing(sheet.bracket, measure) : tableDrawing(sheet, measure, least),
    )
  const inner = Math.max(least, ...drawn(least).map(({ width }) => width))
  const drawings = drawn(inner)
  const band = lead ? 100 : 76
  const width = Math.ceil(inner) + 2 * MARGIN
  const height = drawings.reduce((sum, one) => sum + HEADING + one.height + 8, band + MARGIN)

  const canvas = new OffscreenCanvas(width * SCALE, height * SCALE)
  const pen = canvas.getContext('2d')!
  pen.scale(SCALE, SCALE)
  pen.textBaseline = 'middle'
  paint(pen, {
    shapes: [
      { path: box(0, 0, width, height), fill: '#fffcf2' },
      { path: box(0, 0, width, band), fill: '#d9ad55' },
      { path: box(0, 0, width, band - 4), fill: '#0f3326' },
    ],
    labels: [
      { text: title, x: MARGIN, y: 37, font: FONTS.title, colour: '#fbf3dc' },
      { text: lead, x: MARGIN, y: 71, font: FONTS.plain, colour: '#bdd3c2' },
    ],
  })
  pen.translate(MARGIN, band + 8)
  for (const [index, drawing] of drawings.entries()) {
    const heading = { text: sheets[index]!.title, x: 0, y: HEADING / 2 + 4 }
    paint(pen, { labels: [{ ...heading, font: FONTS.heading, colour: INKS.text }] })
    pen.translate(0, HEADING)
    paint(pen, drawing)
    pen.translate(0, drawing.height + 8)
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
