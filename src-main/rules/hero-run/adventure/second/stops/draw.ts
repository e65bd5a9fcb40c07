import type { RelicId } from '#shared/hero-run/content'
import type { Choice, Stop, Term } from '#shared/hero-run/types'
import { seededDice, shuffled } from '../../../../dice'
import { RELICS } from '../../../effects/relics'
import type { DrawOver } from '../../../rule-set'
import { seatToMove, seated, type Run } from '../../../state'
import { ACTS, actOf } from '../acts'
import { mapOf, placeIn } from '../routes'
import { STOPS } from './entries'
import { stockFor } from './stock'
import { stopView } from './view'

/** The prize of the fight just won, or the stop that the path has led to. */
const due = (run: Run) => run.turn?.villain.prize ?? placeIn(run, run.round)!.stop!

function encounterAt(run: Run, seed: string): Stop['id'] {
  const act = actOf(run.round)
  const order = shuffled(seededDice(seed, 'encounters', act), ACTS[act]!.encounters)
  const places = mapOf(run).steps.flatMap((step) => step.filter(({ stop }) => stop === 'encounter'))
  return order[places.indexOf(placeIn(run, run.round)!) % order.length]!
}

const choicesAt = (run: Run, id: Stop['id'], seed: string) => STOPS[id].choices(stockFor(run, seed))

/** What a choice is like on any seed and with any tuning. */
function shapeOf({ id, terms, wager }: Choice): string {
  const shape = (term: Term) => {
    if (term.kind === 'sharpen') return [term.power.id, term.power.upgraded]
    if ('colour' in term) return [term.kind, term.colour === 'black']
    if (!('relic' in term)) return term.kind
    const { id, upgraded = false } = term.relic
    return [term.kind, term.kind === 'relic' ? RELICS[id].rare : id, upgraded]
  }
  const shapes = [terms, wager?.win, wager?.lose].map((each) => each?.map(shape))
  return JSON.stringify([id, wager?.colour, ...shapes])
}

/** The different relics that some choices give, or stand to win. */
const relicsIn = (choices: readonly Choice[]) =>
  new Set(
    choices
      .flatMap(({ terms, wager }) => [...terms, ...(wager?.win ?? [])])
      .flatMap((term) => (term.kind === 'relic' ? term.relic.id : [])),
  )

function faultInRelic(run: Run, id: RelicId): string | undefined {
  const { name, rare, family } = RELICS[id]
  if (seatToMove(run).relics.some((relic) => relic.id === id))
    return `The ${name} is carried already, so it cannot be offered`
  return rare || mapOf(run).families.includes(family)
    ? undefined
    : `The ${name} is not found on this road`
}

export const STOP: DrawOver<Run, 'stop'> = {
  field: 'stop',
  phase: 'to-stop',
  draw(run, seed) {
    const kind = due(run)
    const id = kind === 'encounter' ? encounterAt(run, seed) : kind
    return { id, choices: choicesAt(run, id, seed) }
  },
  faultIn(run, { id, choices }) {
    const [kind, act, { name }] = [due(run), ACTS[actOf(run.round)]!, STOPS[id]]
    if (kind === 'encounter' ? !act.encounters.some((each) => each === id) : id !== kind)
      return `${name} is not what round ${run.round} leads to`
    const usual = choicesAt(run, id, 'any seed')
    if (choices.length !== usual.length)
      return `${name} has ${usual.length} choices here, not ${choices.length}`
    const odd = choices.findIndex((choice, at) => shapeOf(choice) !== shapeOf(usual[at]!))
    if (odd >= 0) return `Choice ${odd + 1} is not one that ${name} could offer`
    const relics = relicsIn(choices)
    if (relics.size !== relicsIn(usual).size) return `${name} could not offer those relics together`
    return [...relics].map((relic) => faultInRelic(run, relic)).find(Boolean)
  },
  apply(run, stop) {
    const visit = { ...stop, taken: [], staked: null, outcome: null }
    const own = seatToMove(run)
    // A prize that is drawn again has had its bounty.
    const score = own.score + (run.visit ? 0 : (run.turn?.villain.bounty ?? 0))
    const state: Run = { ...seated(run, run.seat, { ...own, score }), phase: 'reward', visit }
    return {
      state,
      cues: [{ type: 'stopped', seat: run.seat, round: run.round, stop: stopView(state) }],
    }
  },
}
