import { stringify } from 'csv-stringify/sync'

/**
 * A table as spreadsheets open it: the byte-order mark keeps accents intact in Excel, and text
 * that would be taken for a formula or a date, such as "=1+1" or "6-4", gets a leading apostrophe.
 */
export function csvOf(rows: readonly (readonly (string | number | null)[])[]): string {
  const asText = (text: string) =>
    /^\d{1,2}[-/]\d{1,2}([-/]\d{1,4})?$/.test(text) ? `'${text}` : text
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
