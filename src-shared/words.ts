/** The grammar of the app's English, for both sides of the bridge. */

const LANGUAGE = 'en-GB'
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }

// Made when first wanted, because loading their tables would slow the launch.
let cardinals: Intl.PluralRules | undefined
let ordinals: Intl.PluralRules | undefined

/** The form of a word that goes with an amount. */
export function plural(amount: number, one: string, many = `${one}s`): string {
  cardinals ??= new Intl.PluralRules(LANGUAGE)
  return cardinals.select(amount) === 'one' ? one : many
}

/** "1 match", "1,200 matches". */
export const count = (amount: number, one: string, many?: string) =>
  `${amount.toLocaleString()} ${plural(amount, one, many)}`

export function ordinal(place: number): string {
  ordinals ??= new Intl.PluralRules(LANGUAGE, { type: 'ordinal' })
  return `${place.toLocaleString()}${ENDINGS[ordinals.select(place)] ?? 'th'}`
}

/** "Ann, Bo and Cy". */
export const list = (items: readonly string[]) => new Intl.ListFormat(LANGUAGE).format(items)

/** Partners stand in alphabetical order everywhere, since a toss or a rematch changes their seats. */
export const inPairOrder = <T>(pair: readonly T[], nameOf: (one: T) => string) =>
  pair.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), LANGUAGE))

/** "Ann & Cy". */
export const pairName = (names: readonly string[]) => inPairOrder(names, String).join(' & ')
