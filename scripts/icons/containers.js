// Both systems' icon files are a short index followed by ordinary PNG pictures.

/** @typedef {(size: number) => Buffer} Draw gives a square PNG that many pixels wide */

const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256]

/** macOS names each picture by its size, and has a second name for it on a doubled screen. */
const ICNS_SIZES = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
}

/** @param {Draw} draw */
export function ico(draw) {
  const pictures = ICO_SIZES.map((size) => ({ size, png: draw(size) }))
  const index = Buffer.alloc(6 + 16 * pictures.length)
  index.writeUInt16LE(1, 2)
  index.writeUInt16LE(pictures.length, 4)
  let offset = index.length
  pictures.forEach(({ size, png }, number) => {
    const entry = index.subarray(6 + 16 * number)
    // Width and height have a byte each, in which 0 means 256.
    entry.fill(size % 256, 0, 2)
    entry.writeUInt16LE(1, 4)
    entry.writeUInt16LE(32, 6)
    entry.writeUInt32LE(png.length, 8)
    entry.writeUInt32LE(offset, 12)
    offset += png.length
  })
  return Buffer.concat([index, ...pictures.map(({ png }) => png)])
}

/**
 * @param {string} name
 * @param {Buffer} body
 */
function block(name, body) {
  const head = Buffer.alloc(8, name)
  head.writeUInt32BE(head.length + body.length, 4)
  return Buffer.concat([head, body])
}

/** @param {Draw} draw */
export function icns(draw) {
  const blocks = Object.entries(ICNS_SIZES).map(([name, size]) => block(name, draw(size)))
  return block('icns', Buffer.concat(blocks))
}
