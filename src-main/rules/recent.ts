/** A map that keeps only the `limit` entries most recently set or obtained. */
export class Recent<Key, Value> extends Map<Key, Value> {
  readonly #limit: number

  constructor(limit: number) {
    super()
    this.#limit = limit
  }

  override set(key: Key, value: Value): this {
    this.#makeRoomFor(key)
    return super.set(key, value)
  }

  obtain(key: Key, make: () => Value): Value {
    const known = this.get(key)
    // Making room first lets the oldest value be freed while a large new one is built.
    this.#makeRoomFor(key)
    const value = known ?? make()
    super.set(key, value)
    return value
  }

  #makeRoomFor(key: Key): void {
    this.delete(key)
    if (this.size >= this.#limit) this.delete(this.keys().next().value!)
  }
}
