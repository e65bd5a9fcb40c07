import type { Cell } from '#shared/contract/files'
import { isBlank, shown } from './cells'
import type { BracketSection, Handout, Sheet } from '../../ui/sheets'

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)

const BOX = 'border:1px solid #bbb;padding:3px 8px'

/** Excel, LibreOffice and Google Sheets each have their own way to be told that a cell is text. */
function cellHtml(tag: string, cell: Cell, style: string, span = 1): string {
  if (typeof cell !== 'string') return `<${tag} style="${style}">${cell ?? ''}</${tag}>`
  const value = escaped(JSON.stringify({ 1: 2, 2: cell }))
  const marks = `style="${style};mso-number-format:'\\@'" sdnum="1033;0;@" data-sheets-value="${value}"`
  return `<${tag} ${marks}${span > 1 ? ` colspan="${span}"` : ''}>${escaped(cell)}</${tag}>`
}

const headingOf = ({ title }: Handout, sheet: Sheet) =>
  [...new Set([title, sheet.title])].join(': ')

function tableHtml(heading: string, { columns, rows }: Sheet): string {
  const style = (at: number) => `${BOX};text-align:${columns[at]!.numeric ? 'right' : 'left'}`
  const lines = [
    // In a cell, so that it too can be marked as text.
    [cellHtml('th', heading, 'text-align:left', columns.length)],
    columns.map(({ name }, at) => cellHtml('th', name, style(at))),
    ...rows.map((row) => row.map((cell, at) => cellHtml('td', cell, style(at)))),
  ]
  const body = lines.map((cells) => `<tr>${cells.join('')}</tr>`).join('\n')
  return `<table style="border-collapse:collapse">${body}</table>`
}

export const htmlOf = (handout: Handout) =>
  `<meta charset="utf-8">${handout.sheets.map((sheet) => tableHtml(headingOf(handout, sheet), sheet)).join('<br>')}`

/** "1. Ann – Won 7, Lost 2". A chat's font would not keep columns in line, so figures are named. */
function rowText({ columns }: Sheet, row: readonly Cell[]): string {
  const ranked = typeof row[0] === 'number' && !columns[0]!.numeric
  const [lead, ...rest] = row.flatMap((cell, at) => {
    if (isBlank(cell) || (ranked && at === 0)) return []
    const isFigure = typeof cell === 'number' || (columns[at]!.numeric && /\d/.test(cell!))
    return isFigure ? `${columns[at]!.name} ${shown(cell)}` : shown(cell)
  })
  return `${ranked ? `${row[0]}. ` : ''}${[lead, rest.join(', ')].filter(Boolean).join(' – ')}`
}

const bracketText = (sections: readonly BracketSection[]) =>
  sections
    .flat()
    .flatMap(({ name, matches }) => ['', name, ...matches.map(({ line }) => line).filter(Boolean)])

export const textOf = (handout: Handout) =>
  handout.sheets
    .map((sheet) => [
      headingOf(handout, sheet),
      ...(sheet.bracket
        ? bracketText(sheet.bracket)
        : (sheet.lines ?? sheet.rows.map((row) => rowText(sheet, row)))),
    ])
    .map((lines) => lines.join('\n'))
    .join('\n\n')
