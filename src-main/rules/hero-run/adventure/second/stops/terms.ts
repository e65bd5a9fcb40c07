import { COLOURS, type ChoiceView, type DieColour, type Term } from '#shared/hero-run/types'
import { count, list } from '#shared/words'
import { byColour } from '../../../colours'
import { SECOND_BOOK } from '../../../effects/books/second'
import { cardOf, effectName } from '../../../effects/cards'
import { countWhere } from '../../../effects/hooks'
import { SIDES, sumOf } from '../../../scoring'
import type { SeatState } from '../../../state'

/** Beyond these a round no longer reads at a glance. */
export const MOST_DICE = 16
export const MOST_RELICS = 6

/** What one kind of term does. A relic that has no room is dealt with once all the terms have acted. */
interface Kind<Of extends Term> {
  /** What to picture, for a term that is a gain. */
  readonly sign?: ChoiceView['sign']
  /** None for a new die, since those are told together. */
  words?(term: Of): string
  /** Why a hero cannot take it. */
  bar?(own: SeatState, term: Of): string | false
  apply(own: SeatState, term: Of): SeatState
}

export const diceRolled = ({ dice }: Pick<SeatState, 'dice'>): number =>
  sumOf(Object.values(dice), Number)

const carries = ({ relics }: SeatState, id: string) => relics.find((relic) => relic.id === id)

/** A new die brings a space with it, if it needs one. */
function withDice(own: SeatState, colour: DieColour, more: number): SeatState {
  const dice = { ...own.dice, [colour]: own.dice[colour] + more }
  return { ...own, dice, storage: byColour((each) => Math.max(own.storage[each], dice[each])) }
}

const KINDS: { readonly [Name in Term['kind']]: Kind<Term & { kind: Name }> } = {
  pay: {
    words: ({ amount }) => `Pay ${count(amount, 'point')}.`,
    bar: ({ score }, { amount }) => score < amount && `${count(amount - score, 'point')} short`,
    apply: (own, { amount }) => ({ ...own, score: own.score - amount }),
  },
  score: {
    sign: 'score',
    words: ({ amount }) => `Score ${amount}.`,
    apply: (own, { amount }) => ({ ...own, score: own.score + amount }),
  },
  hurt: {
    words: ({ amount }) => `Lose ${amount} health.`,
    bar: ({ health }, { amount }) => health <= amount && 'Too little health',
    apply: (own, { amount }) => ({ ...own, health: own.health - amount }),
  },
  heal: {
    sign: 'health',
    words: ({ amount }) => `Heal ${amount}.`,
    bar: ({ health, maxHealth }) => health === maxHealth && 'Already at full health',
    apply: (own, { amount }) => ({ ...own, health: Math.min(own.maxHealth, own.health + amount) }),
  },
  grow: {
    sign: 'health',
    words: ({ amount }) => `Health and its maximum rise by ${amount}.`,
    apply: (own, { amount }) => ({
      ...own,
      health: own.health + amount,
      maxHealth: own.maxHealth + amount,
    }),
  },
  wither: {
    words: ({ amount }) => `Health and its maximum fall by ${amount}.`,
    bar: ({ health }, { amount }) => health <= amount && 'Too little health',
    apply: (own, { amount }) => ({
      ...own,
      health: own.health - amount,
      maxHealth: own.maxHealth - amount,
    }),
  },
  spaces: {
    sign: 'space',
    words: ({ amount }) => `Store ${amount} more of every colour.`,
    apply: (own, { amount }) => ({
      ...own,
      storage: byColour((colour) => own.storage[colour] + amount),
    }),
  },
  pocket: {
    sign: 'space',
    words: ({ amount }) => `Carry ${count(amount, 'more relic')}.`,
    bar: ({ relicSlots }, { amount }) =>
      relicSlots + amount > MOST_RELICS && 'The pack can grow no more',
    apply: (own, { amount }) => ({ ...own, relicSlots: own.relicSlots + amount }),
  },
  hand: {
    sign: 'dice',
    words: ({ amount }) => `Keep a ${amount} of each colour but black for your next fight.`,
    bar: (_, { amount }) => amount > SIDES && `A die cannot show ${amount}`,
    apply(own, { amount }) {
      const given = COLOURS.map((colour) => ({ colour, value: amount, kept: false }))
      return { ...own, kept: [...own.kept, ...given].map((die, id) => ({ ...die, id })) }
    },
  },
  die: {
    sign: 'dice',
    bar: (own) => diceRolled(own) >= MOST_DICE && `A hero rolls at most ${MOST_DICE} dice`,
    apply: (own, { colour }) => withDice(own, colour, 1),
  },
  'lose-die': {
    words: ({ colour }) => `Roll 1 ${colour} die fewer.`,
    bar: ({ dice }, { colour }) => dice[colour] === 0 && `No ${colour} die to give`,
    apply: (own, { colour }) => withDice(own, colour, -1),
  },
  relic: {
    sign: 'relic',
    words: ({ relic }) => `${effectName(relic)}: ${cardOf(SECOND_BOOK, relic).text}`,
    bar: (own, { relic }) => Boolean(carries(own, relic.id)) && 'Already carried',
    apply: (own, { relic }) => ({ ...own, relics: [...own.relics, { ...relic, grown: 0 }] }),
  },
  upgrade: {
    sign: 'relic',
    words: ({ relic }) => `${effectName(relic)}: ${cardOf(SECOND_BOOK, relic).text}`,
    apply: (own, { relic }) => ({
      ...own,
      relics: own.relics.map((each) => (each.id === relic.id ? { ...each, ...relic } : each)),
    }),
  },
  'lose-relic': {
    words: ({ relic }) => `Give up the ${effectName(relic)}.`,
    apply: (own, { relic }) => ({ ...own, relics: own.relics.filter(({ id }) => id !== relic.id) }),
  },
  sharpen: {
    sign: 'power',
    words: ({ power }) => `${effectName(power)}: ${cardOf(SECOND_BOOK, power).text}`,
    bar: ({ power }) => Boolean(power?.upgraded) && 'Already sharpened',
    apply: (own, { power }) => ({ ...own, power }),
  },
  redraw: {
    sign: 'redraw',
    words: () => 'A new prize. Once an act.',
    apply: (own) => own,
  },
}

export const kindOf = (term: Term) => KINDS[term.kind] as Kind<Term>

export function wordsFor(terms: readonly Term[]): string {
  const dice = terms.filter((term): term is Term & { kind: 'die' } => term.kind === 'die')
  const together = [...new Set(dice.map(({ colour }) => colour))].map((colour) =>
    count(
      countWhere(dice, (die) => die.colour === colour),
      `more ${colour} die`,
      `more ${colour} dice`,
    ),
  )
  return terms
    .flatMap(
      (term) => kindOf(term).words?.(term) ?? (term === dice[0] ? `Roll ${list(together)}.` : []),
    )
    .join(' ')
}

export const withTerms = (own: SeatState, terms: readonly Term[]): SeatState =>
  terms.reduce((before, term) => kindOf(term).apply(before, term), own)

/** The first reason that a hero cannot take some terms, each after those before it. */
export function barTo(own: SeatState, terms: readonly Term[]): string | undefined {
  for (const term of terms) {
    const bar = kindOf(term).bar?.(own, term)
    if (bar) return bar
    own = kindOf(term).apply(own, term)
  }
  return undefined
}
