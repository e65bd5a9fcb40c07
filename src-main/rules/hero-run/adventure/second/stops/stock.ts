import type { RelicId } from '#shared/hero-run/content'
import {
  COLOURS,
  type AMOUNT_TERMS,
  type Choice,
  type DieColour,
  type Term,
} from '#shared/hero-run/types'
import { seededDice, shuffled } from '../../../../dice'
import { SECOND_BOOK } from '../../../effects/books/second'
import { effectOf, upgradeOf } from '../../../effects/cards'
import { RELICS } from '../../../effects/relics'
import { seatToMove, type Run } from '../../../state'
import { ACTS, actOf } from '../acts'
import { RELIC_LIST } from '../lists'
import { mapOf } from '../routes'

/** A kind of stop: its words, and the choices that it puts to a hero. */
export interface StopEntry {
  readonly name: string
  readonly line: string
  /** Its line after the first act, where that differs. */
  readonly laterLine?: string
  /** What its choices are called, by id. One with no name here is called after what it gives. */
  readonly names?: Readonly<Record<string, string>>
  /** The hero may go on choosing until it leaves. */
  readonly stays?: true
  /** Their ids and the kinds of their terms must not hang on the seed: files are checked by them. */
  choices(stock: Stock): Choice[]
}

export type Stock = ReturnType<typeof stockFor>

export const choice = (id: string, ...terms: Term[]): Choice => ({ id, terms })
export const LEAVE = choice('leave')

export const some = (kind: (typeof AMOUNT_TERMS)[number], amount: number): Term => ({
  kind,
  amount,
})
export const die = (colour: DieColour): Term => ({ kind: 'die', colour })
export const loseDie = (colour: DieColour): Term => ({ kind: 'lose-die', colour })

/**
 * What a stop has to deal from. The seed shuffles it for each place, and a relic that the hero
 * carries, or has just turned down by redrawing, gives way to the next.
 */
export function stockFor(run: Run, seed: string) {
  const { round, visit } = run
  const own = seatToMove(run)
  const act = actOf(round)
  const lastAct = act === ACTS.length - 1
  const dice = seededDice(seed, 'stop', round, own.route[round] ?? 0, visit ? 'again' : 'first')
  const { families } = mapOf(run)
  const shown = (visit?.choices ?? []).flatMap(({ terms }) =>
    terms.flatMap((term) => (term.kind === 'relic' ? term.relic.id : [])),
  )
  const deck = shuffled(dice, RELIC_LIST)
    .filter((id) => !own.relics.some((relic) => relic.id === id))
    .sort((a, b) => Number(shown.includes(a)) - Number(shown.includes(b)))
  const commons = deck.filter((id) => !RELICS[id].rare && families.includes(RELICS[id].family))
  const rares = deck.filter((id) => RELICS[id].rare)
  const relicFrom = (ids: RelicId[], upgraded: boolean): Term => ({
    kind: 'relic',
    relic: (upgraded ? upgradeOf : effectOf)(SECOND_BOOK, ids.shift()!),
  })
  return {
    own,
    act,
    lastAct,
    colours: shuffled(dice, COLOURS),
    healing: run.setup.terms!.healing,
    /** A share of what a relic costs in this act, to the nearest 5. */
    points: (share: number) => 5 * Math.round((share * ACTS[act]!.price) / 5),
    /** In the last act all come upgraded, so that they can still better a full pack. */
    relic: (upgraded = lastAct) => relicFrom(commons, upgraded),
    rare: (upgraded = false) => relicFrom(rares, upgraded),
    /** One for each relic carried that is not yet upgraded. */
    upgrades: own.relics
      .filter(({ upgraded }) => !upgraded)
      .map(({ id }): Term => ({ kind: 'upgrade', relic: upgradeOf(SECOND_BOOK, id) })),
    /** One for each relic carried. */
    losses: own.relics.map(({ grown: _grown, ...relic }): Term => ({ kind: 'lose-relic', relic })),
    sharpen: { kind: 'sharpen', power: upgradeOf(SECOND_BOOK, own.power!.id) } satisfies Term,
  }
}
