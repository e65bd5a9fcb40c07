import {
  DIE_COLOURS,
  type Change,
  type Choice,
  type ChoiceView,
  type StopView,
  type Term,
} from '#shared/hero-run/types'
import { SECOND_BOOK } from '../../../effects/books/second'
import { cardOf, effectName, relicCard } from '../../../effects/cards'
import { seatToMove, type Run, type SeatState } from '../../../state'
import { actOf } from '../acts'
import { placeIn } from '../routes'
import { prizeLine } from '../villains'
import { STOPS } from './entries'
import { barTo, kindOf, withTerms, wordsFor } from './terms'
import { chanceOf, wagerWords } from './wager'

/** The choices that are a way on, and not one of the things on offer. */
const MINOR: Readonly<Record<string, string>> = {
  redraw: 'Redraw',
  pass: 'Pass',
  leave: 'Walk on',
  lost: 'Walk on',
}

export function barToChoice(run: Run, at: number): string | undefined {
  const own = seatToMove(run)
  const { id, terms, wager } = run.visit!.choices[at]!
  if (run.visit!.taken.includes(at)) return 'Sold'
  if (id === 'redraw' && own.redrewIn === actOf(run.round)) return 'Used in this act'
  if (wager && chanceOf(own, wager) === 0) return 'Too few dice to win'
  // A wager must be one that the hero can live to lose, and can collect on.
  const ends = wager ? [wager.lose, wager.win] : [[]]
  return ends.map((end) => barTo(own, [...terms, ...end])).find(Boolean)
}

/** The places of the choices that can be taken. A move is a place in this list. */
export const choicesOpen = (run: Run): number[] =>
  [...run.visit!.choices.keys()].filter((at) => !barToChoice(run, at))

export function stopView(run: Run): StopView {
  const { id, choices, outcome } = run.visit!
  const { name } = STOPS[id]
  const line = run.turn ? prizeLine(run.turn.villain) : STOPS[id].line
  const kind = placeIn(run, run.round)?.stop ?? 'prize'
  return { kind, id, name, line, choices: choices.map((_, at) => choiceView(run, at)), outcome }
}

export function choiceView(run: Run, at: number): ChoiceView {
  const own = seatToMove(run)
  const choice = run.visit!.choices[at]!
  const { id, terms, wager } = choice
  const barred = barToChoice(run, at) ?? null
  const after = withTerms(own, terms)
  const gains = terms.filter((term) => kindOf(term).sign)
  const [gain] = gains
  const given = gains.length === 1 ? cardGiven(own, gain!) : null
  const card = given?.relic ?? given?.power
  const told = terms.filter(({ kind }) => kind !== 'pay')
  const dice = terms.flatMap((term) => (term.kind === 'die' ? term.colour : []))
  const [lost] = terms.flatMap((term) => (term.kind === 'lose-relic' ? term.relic : []))
  const called = MINOR[id] ?? STOPS[run.visit!.id].names?.[id] ?? card?.name ?? nameOf(choice)
  // Choices that differ in the relic given up are told apart by it.
  const name = lost ? `${called} the ${effectName(lost)}` : called
  return {
    id,
    name,
    // A card that is called after its relic need not name it twice.
    text: card?.name === name && told.length === 1 ? card.text : wordsFor(told),
    sign: wager ? 'wager' : ((gain && kindOf(gain).sign) ?? 'leave'),
    relic: given?.relic ?? null,
    power: given?.power ?? null,
    was: given?.was ?? null,
    dice,
    changes: barred ? [] : changesBetween(own, after),
    price: terms.flatMap((term) => (term.kind === 'pay' ? term.amount : []))[0] ?? null,
    wager: wager
      ? {
          text: wagerWords(own, wager),
          chance: chanceOf(own, wager),
          win: wordsFor(wager.win),
          lose: wordsFor(wager.lose) || 'Nothing more is lost.',
        }
      : null,
    minor: id in MINOR,
    barred,
    move: barred ? null : { reward: choicesOpen(run).indexOf(at) },
    replaces: !barred && after.relics.length > after.relicSlots,
  }
}

function cardGiven(
  own: SeatState,
  term: Term,
): Partial<Pick<ChoiceView, 'relic' | 'power' | 'was'>> {
  if (term.kind === 'sharpen') {
    const was = own.power!.upgraded ? null : cardOf(SECOND_BOOK, own.power!).text
    return { power: cardOf(SECOND_BOOK, term.power), was }
  }
  if (!('relic' in term)) return {}
  const old = term.kind === 'upgrade' && own.relics.find(({ id }) => id === term.relic.id)
  return {
    relic: relicCard(SECOND_BOOK, term.relic),
    was: old ? cardOf(SECOND_BOOK, old).text : null,
  }
}

function nameOf({ id, terms }: Choice): string {
  if (id === 'won') return 'Your winnings'
  const dice = terms.flatMap((term) => (term.kind === 'die' ? term.colour : []))
  if (dice.length > 0) return dice.length > 1 ? 'Two dice' : `A ${dice[0]} die`
  return terms.some(({ kind }) => kind === 'heal') ? 'Health' : 'More storage'
}

function changesBetween(own: SeatState, next: SeatState): Change[] {
  const counts = (['dice', 'storage'] as const).flatMap((of) =>
    DIE_COLOURS.map((colour) => ({ of, colour, before: own[of][colour], after: next[of][colour] })),
  )
  const health = { of: 'health', colour: null, before: own.health, after: next.health } as const
  return [...counts, health].filter(({ before, after }) => before !== after)
}
