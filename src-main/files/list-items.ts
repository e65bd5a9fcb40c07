const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}')

/**
 * Where a list in UTF-8 JSON is cut into items: at its two brackets, and at each comma between them.
 * Null if its brackets do not close, or it has more than space around them. The items are unread.
 */
export function cutsIn(bytes: Buffer): number[] | null {
  const blank = (from: number, to?: number) =>
    /^\ufeff?[ \t\r\n]*$/.test(bytes.toString('utf8', from, to))
  const start = bytes.indexOf(OPEN_LIST!)
  if (start < 0 || !blank(0, start)) return null
  const cuts = [start]
  for (let at = start + 1, depth = 0; at < bytes.length; at++) {
    const byte = bytes[at]
    if (byte === QUOTE) {
      while (++at < bytes.length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++
    } else if (byte === COMMA) {
      if (depth === 0) cuts.push(at)
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++
    else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && --depth < 0)
      return byte === CLOSE_LIST && blank(at + 1) ? [...cuts, at] : null
  }
  return null
}
