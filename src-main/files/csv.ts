import { stringify } from 'csv-stringify/sync'

/** A score such as 6-4, or a name such as 007. Dates that start with their year are meant. */
const LOOKS_NUMERIC = /^(\d{1,2}[-/]\d{1,2}([-/]\d{1,4})?|[\d.]+(e\d+)?)$/i

/**
 * A table as spreadsheets open it: the byte-order mark keeps accents intact in Excel, and text
 * that would be taken for a formula, date or number, such as "=1+1" or "6-4", gets a leading apostrophe.
 */
export function csvOf(rows: readonly (readonly (string | number | null)[])[]): string {
  const asText = (text: string) => (LOOKS_NUMERIC.test(text) ? `'${text}` : text)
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
