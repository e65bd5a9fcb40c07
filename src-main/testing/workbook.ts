import { inflateRawSync } from 'node:zlib'

function unzip(zip) {
  const files = {}
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50;) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26)
    const start = nameEnd + zip.readUInt16LE(at + 28)
    const end = start + zip.readUInt32LE(at + 18)
    files[zip.toString('utf8', at + 30, nameEnd)] = `${inflateRawSync(zip.subarray(start, end))}`
    at = end
  }
  return files
}

const all = (xml, pattern) => [...xml.matchAll(pattern)].map(([, ...groups]) => groups)
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }
const unescaped = (xml) => xml.replace(/&(\w+);/g, (_, name) => ENTITIES[name])

/** An .xlsx file's rows by worksheet: text as strings, numbers as numbers, empty cells left out. */
export function readWorkbook(bytes) {
  const files = unzip(Buffer.from(bytes))
  const texts = all(files['xl/sharedStrings.xml'], /<t\b[^>]*>(.*?)<\/t>/gs)
    .flat()
    .map(unescaped)
  const cellsOf = ([row]) =>
    all(row, /<c\b([^>]*)><v>(.*?)<\/v>/g).map(([marks, value]) =>
      marks.includes('t="s"') ? texts[value] : Number(value),
    )
  return Object.fromEntries(
    all(files['xl/workbook.xml'], /<sheet\b[^>]* name="(.*?)"/g).map(([name], index) => [
      unescaped(name),
      all(files[`xl/worksheets/sheet${index + 1}.xml`], /<row\b.*?>(.*?)<\/row>/gs).map(cellsOf),
    ]),
  )
}
