import { stringify } from 'csv-stringify/sync'
import type { Cell } from '#shared/contract/files'

const MONTH =
  '(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)'

/** Text that a spreadsheet would turn into something else. Dates that start with their year are meant. */
const NOT_LEFT_ALONE = [
  /^\d{1,2}[-/]\d{1,4}([-/]\d{1,4})?$/,
  /^[($£€]?\d[\d.,]*(e[-+]?\d+)?\)?$|^\.\d+$|^\d+ \d+\/\d+$/i,
  /^\d+(:\d+){1,2}$|^\d+(:\d+)* ?[ap]m$/i,
  new RegExp(`^(?=.*\\d)[\\d ./-]*${MONTH}[\\d ,./-]*$`, 'i'),
  /^(true|false)$/i,
]

/**
 * A table as spreadsheets open it: the byte-order mark keeps accents intact in Excel, and text
 * that would be taken for a formula, date or number, such as "=1+1" or "6-4", gets a leading apostrophe.
 */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const asText = (text: string) =>
    NOT_LEFT_ALONE.some((form) => form.test(text)) ? `'${text}` : text
  return stringify(
    rows.map((row) => [...row]),
    {
      bom: true,
      record_delimiter: 'windows',
      escape_formulas: true,
      quoted_match: /[;\t\n\r]/,
      cast: {
        string: asText,
        number: (number) => ({ value: String(number), escape_formulas: false }),
      },
    },
  )
}
