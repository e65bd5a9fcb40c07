import type { PrizeId } from '#shared/hero-run/content'
import { DIE_COLOURS, type Reward } from '#shared/hero-run/types'
import { pick, seededDice } from '../../../dice'
import { drawTwoDice } from '../../draws'
import { FIRST_BOOK } from '../../effects/books/first'
import { effectOf } from '../../effects/cards'
import { RELICS } from '../../effects/relics'
import { drawUseful } from '../../rewards'
import { seatToMove, type Run } from '../../state'
import { RELIC_LIST } from './relics'

interface Prize {
  readonly name: string
  readonly text: string
  readonly kinds: readonly Reward['kind'][]
}

export const PRIZES: Readonly<Partial<Record<PrizeId, Prize>>> = {
  supplies: {
    name: 'Supplies',
    text: 'A black die, a space or health. One of no use is swapped.',
    kinds: ['black', 'space', 'health'],
  },
  trinket: {
    name: 'Trinket',
    text: 'A relic, a space or health. One of no use is swapped.',
    kinds: ['relic', 'space', 'health'],
  },
  armoury: {
    name: 'Armoury',
    text: 'Two dice, or one of two relics. Dice with no room are swapped.',
    kinds: ['dice', 'relic', 'relic'],
  },
  treasure: {
    name: 'Treasure',
    text: 'One of three relics. With a full pack, two and something else.',
    kinds: ['relic', 'relic', 'relic'],
  },
}

/** What stands in for an offer that is of no use, such as health at full health. A space always is. */
const STAND_INS = ['black', 'relic', 'space'] as const
const TRIES = 10

export function drawOffers(run: Run, seed: string): Reward[] {
  const own = seatToMove(run)
  const { villain } = run.turn!
  const dice = seededDice(seed, 'prize', run.round, villain.id)
  const { kinds } = PRIZES[villain.prize!]!
  // A hero with no room for a relic can always keep those that it has.
  const full = own.relics.length >= own.relicSlots
  const forced = full && kinds.every((kind) => kind === 'relic')
  const standIns = STAND_INS.filter((kind) => !(full && kind === 'relic'))
  const kin = RELIC_LIST.filter((id) =>
    own.relics.some((owned) => RELICS[owned.id].family === RELICS[id].family),
  )

  return drawUseful(own, (place, tries) => {
    const wanted = forced && place === kinds.length - 1 ? 'health' : kinds[place]!
    const kind = [wanted, ...standIns][Math.floor(tries / TRIES)] ?? 'space'
    if (kind === 'space') return { kind, colour: pick(dice, DIE_COLOURS) }
    if (kind === 'dice') return drawTwoDice(dice, villain)
    if (kind !== 'relic') return { kind }
    // Every other relic is from a family that the hero has begun, so that a plan can be followed.
    return {
      kind,
      relic: effectOf(
        FIRST_BOOK,
        pick(dice, dice.roll(2) === 1 && kin.length > 0 ? kin : RELIC_LIST),
      ),
    }
  })
}
