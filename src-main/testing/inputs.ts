import fc from 'fast-check'

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(
    '',
    ' ',
    'Ann',
    '\0',
    '\ud800',
    '__proto__',
    "'; DROP TABLE games; --",
    '6-4 6-4',
    '../club.sqlite',
    'x'.repeat(9000),
  ),
)

/** Anything that can cross the bridge. */
export const junk = fc.oneof(
  fc.anything({
    maxDepth: 2,
    withBigInt: true,
    withDate: true,
    withMap: true,
    withTypedArray: true,
  }),
  fc.constantFrom(-1, 0.5, NaN, 2 ** 53, null, [], {}, 'x'.repeat(10_001)),
)

/** Values in the shape of a schema, most of which it accepts. `known` gives those of named fields. */
export function shapedLike(schema, known = {}) {
  const { def } = schema
  const like = (inner) => shapedLike(inner, known)
  switch (def.type) {
    case 'object': {
      const fields = Object.entries(def.shape)
      return fc.record(
        Object.fromEntries(fields.map(([key, field]) => [key, known[key] ?? like(field)])),
      )
    }
    case 'union':
      return fc.oneof(...def.options.map(like))
    case 'optional':
      return fc.option(like(def.innerType), { nil: undefined, freq: 2 })
    case 'nullable':
      return fc.option(like(def.innerType))
    case 'array':
      return fc.array(like(def.element), { minLength: 1, maxLength: 4 })
    case 'tuple':
      return fc.tuple(...def.items.map(like))
    case 'record':
      return fc.dictionary(like(def.keyType), like(def.valueType), { maxKeys: 2 })
    case 'enum':
      return fc.constantFrom(...schema.options)
    case 'literal':
      return fc.constantFrom(...def.values)
    case 'number':
      return fc.oneof({ arbitrary: fc.nat(4), weight: 5 }, fc.nat(25), fc.maxSafeNat())
    case 'string':
      return def.format === 'date'
        ? fc.constantFrom('1970-01-01', '2026-05-13', '9998-12-31')
        : text
    case 'boolean':
      return fc.boolean()
    case 'void':
      return fc.constant(undefined)
    case 'custom':
      return fc.uint8Array()
    default:
      return junk
  }
}

/** Every place in a value, as the thing that holds it and its key there. */
function* placesIn(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return
  // A record's schema drops this key unread, so nothing under it can be wrong.
  for (const key of Object.keys(value).filter((key) => key !== '__proto__')) {
    yield [value, key]
    yield* placesIn(value[key])
  }
}

/** A copy with one place, picked by any number, holding something else. */
export function withOneChanged(value, pick, other) {
  const copy = structuredClone({ value })
  const places = [...placesIn(copy)]
  const [holder, key] = places[pick % places.length]
  holder[key] = other
  return copy.value
}
