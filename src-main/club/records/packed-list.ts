import { deserialize, serialize } from 'node:v8'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

/** Plain data, so that it can cross to another thread. */
export interface Packed<Item> {
  readonly packs: readonly Uint8Array[]
  /** The latest items, too few to fill a pack. */
  readonly loose: readonly Item[]
}

const PACK_SIZE = 64
const QUICKLY = { params: { [constants.ZSTD_c_compressionLevel]: 1 } }

/** A long list that is kept compressed. It is quickest to read in order. */
export class PackedList<Item> {
  readonly #packs: Uint8Array[]
  #loose: Item[]
  #open: { readonly pack: Uint8Array; readonly items: readonly Item[] } | undefined

  constructor({ packs, loose }: Packed<Item> = { packs: [], loose: [] }) {
    this.#packs = [...packs]
    this.#loose = [...loose]
  }

  get packed(): Packed<Item> {
    return { packs: this.#packs, loose: this.#loose }
  }

  get length(): number {
    return this.#packs.length * PACK_SIZE + this.#loose.length
  }

  push(item: Item): void {
    if (this.#loose.length === PACK_SIZE) {
      // A copy, because zlib's answer may be a small part of a larger buffer.
      this.#packs.push(new Uint8Array(zstdCompressSync(serialize(this.#loose), QUICKLY)))
      this.#loose = []
    }
    this.#loose.push(item)
  }

  at(index: number): Item {
    const pack = this.#packs[Math.floor(index / PACK_SIZE)]
    if (!pack) return this.#loose[index % PACK_SIZE]!
    if (this.#open?.pack !== pack)
      this.#open = { pack, items: deserialize(zstdDecompressSync(pack)) }
    return this.#open.items[index % PACK_SIZE]!
  }
}
