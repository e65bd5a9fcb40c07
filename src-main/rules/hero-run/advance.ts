import type { Contribution } from '#shared/hero-run/effects'
import {
  DIE_COLOURS,
  type Deal,
  type Fork,
  type LoggedMove,
  type Reward,
  type RunEvent,
  type Seat,
  type SeatStatus,
} from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { endingOf, gather, layOut } from './board'
import { RoundRules } from './effects/round-rules'
import { offerOf, withReward } from './rewards'
import { placesOf, seatToMove, type Run, type SeatState } from './state'
import { moveInTurn, rulesOf } from './turn'

/** A run after something has happened in it. */
export interface Advanced {
  readonly state: Run
  readonly events: readonly RunEvent[]
}

/** Plays a move as far as the next draw, so that live play and replay share every rule. */
export function advance(run: Run, move: LoggedMove): Result<Advanced> {
  if (run.phase === 'over') return refuse('game-over', 'The run is already over')
  if (run.phase.startsWith('to-'))
    return refuse('illegal-move', 'The first round has not been dealt')
  if ('abandon' in move) return abandon(run, move.abandon)
  if ('reward' in move) return takeReward(run, move.reward, move.replace)
  if ('path' in move) return takePath(run, move.path)
  if (run.phase !== 'placing') return notPlacing(run)
  if ('end' in move) return ok(endRound(run))
  const moved = moveInTurn(run.turn!, move)
  if (!moved.ok) return moved
  return ok({ state: { ...run, turn: moved.value.turn }, events: [moved.value.event] })
}

export function notPlacing({ phase }: Run) {
  if (phase === 'over') return refuse('game-over', 'The run is already over')
  return phase === 'fork'
    ? refuse('illegal-move', 'A path must be chosen first')
    : refuse('round-over', 'The round is over, and a reward is due')
}

export const phaseBefore = ({ road }: Run['rules'], round: number) =>
  road && !road.hasBoss(round) ? 'to-fork' : 'to-deal'

export function fork(run: Run, drawn: Fork): Advanced {
  const { seat, round } = run
  return {
    state: { ...run, phase: 'fork', turn: null, forks: { ...run.forks, [round]: drawn } },
    events: [{ type: 'forked', seat, round, newAct: !run.forks[round - 1] }],
  }
}

export function deal(run: Run, { villain, rectangles, rolls }: Deal): Advanced {
  const { seat, round, rules } = run
  const { kept, storage, relics, health, maxHealth } = seatToMove(run)
  const traits = villain.traits ?? []
  const conditions = { scoring: rules.scoring, traits, relics, rectangles, health, maxHealth }
  const effects: Contribution[] = []
  const faces = DIE_COLOURS.flatMap((colour) => rolls[colour].map((value) => ({ colour, value })))
  const { dice, dropped } = gather(kept, new RoundRules(conditions).rolled(faces, effects), storage)
  const board = layOut(dice, rectangles)
  const { power } = run.setup.heroes[seat]!
  const turn = {
    round,
    villain,
    conditions,
    power,
    dropped,
    dealt: board,
    board,
    undo: null,
    redo: null,
  }
  const card = rules.villainCard(villain)
  return {
    state: { ...run, phase: 'placing', turn, attacks: [...run.attacks, { villain, rectangles }] },
    events: [
      { type: 'dealt', seat, round, villain: card, rectangles, dice: board.tray, dropped, effects },
    ],
  }
}

export function offer(run: Run, offers: readonly Reward[]): Advanced {
  const views = offers.map((reward) => offerOf(seatToMove(run), reward))
  return {
    state: { ...run, phase: 'reward', offers },
    events: [{ type: 'offered', seat: run.seat, offers: views }],
  }
}

/** How many more rounds a seat that survives this one may play. */
export const roundsLeft = ({ setup, rules, round }: Run): number =>
  Math.min(setup.roundCap ?? Infinity, rules.road?.rounds ?? Infinity) - round

function statusAfter(run: Run, health: number): SeatStatus {
  if (health === 0) return 'dead'
  if (run.round === run.rules.road?.rounds) return 'won'
  return roundsLeft(run) === 0 ? 'finished' : 'playing'
}

function endRound(run: Run): Advanced {
  const { seat, round, setup, rules } = run
  const turn = run.turn!
  const before = seatToMove(run)
  const { result, rectangles, relics } = endingOf(rulesOf(turn), turn.board)
  const health = Math.max(0, before.health - result.damage) + result.heal
  const total = before.score + result.score
  const status = statusAfter(run, health)
  const terms = setup.terms ?? rules.terms()
  const bonus = status === 'won' ? health * terms.healthScore : 0
  const rests = status === 'playing' && rules.road?.hasBoss(round)
  const rest = rests ? Math.min(terms.rest, before.maxHealth - health) : 0
  const next = seated(run, seat, {
    ...before,
    status,
    health: health + rest,
    score: total + bonus,
    bonus,
    rounds: round,
    kept: result.kept,
    relics,
    chart: [...before.chart, { round, health, score: total + bonus }],
    met: [...before.met, { villain: turn.villain, score: result.score }],
  })

  const events: RunEvent[] = [
    { type: 'round-ended', seat, round, rectangles, ...result, health, total },
  ]
  if (rest > 0) events.push({ type: 'rested', seat, heal: rest })
  if (status === 'playing') return { state: { ...next, phase: 'to-offer' }, events }
  if (status === 'won') events.push({ type: 'won', seat, bonus })
  else events.push({ type: status === 'dead' ? 'died' : 'finished', seat })
  return passTurn(next, events)
}

function takePath(run: Run, choice: number): Result<Advanced> {
  if (run.phase !== 'fork') return refuse('not-on-offer', 'There is no fork in the road here')
  const chosen = run.forks[run.round]!.paths[choice]
  if (!chosen) return refuse('not-on-offer', 'That path is not on offer')
  return ok({ state: { ...run, phase: 'to-deal', chosen }, events: [] })
}

function takeReward(run: Run, choice: number, replace?: number): Result<Advanced> {
  if (run.phase !== 'reward') {
    return refuse('not-on-offer', 'No reward is on offer until the round has ended')
  }
  const reward = run.offers[choice]
  if (!reward) return refuse('not-on-offer', 'That reward is not on offer')
  const { seat } = run
  const own = seatToMove(run)
  const offer = offerOf(own, reward)
  if (offer.replaces && !own.relics[replace ?? -1]) {
    return refuse(
      'illegal-move',
      `A hero carries ${own.relicSlots} relics, so one must be given up`,
    )
  }
  if (!offer.replaces && replace !== undefined) {
    return refuse('illegal-move', 'No relic need be given up for that reward')
  }
  const next = seated(run, seat, withReward(own, reward, replace))
  return ok(passTurn(next, [{ type: 'rewarded', seat, offer }]))
}

function abandon(run: Run, seat: Seat): Result<Advanced> {
  const own = run.seats[seat]
  if (!own) return refuse('illegal-move', `There is no seat ${seat} to give up`)
  if (own.status !== 'playing') {
    return refuse('game-over', `The run is already over for ${run.setup.players[seat]}`)
  }
  const state = seated(run, seat, { ...own, status: 'abandoned' })
  const events: RunEvent[] = [{ type: 'abandoned', seat }]
  return ok(seat === run.seat ? passTurn(state, events) : { state, events })
}

function passTurn(run: Run, events: readonly RunEvent[]): Advanced {
  const { seats, lead, round, rules } = run
  // The lead comes last, so it passes to the next seat that is still playing.
  const playing = seats
    .map((_, step) => (lead + 1 + step) % seats.length)
    .filter((seat) => seats[seat]!.status === 'playing')
  const next = { ...run, offers: [], chosen: null }

  const waiting = playing.find((seat) => seats[seat]!.rounds < round)
  if (waiting !== undefined) {
    return { state: { ...next, phase: phaseBefore(rules, round), seat: waiting }, events }
  }
  const [seat] = playing
  if (seat !== undefined) {
    const phase = phaseBefore(rules, round + 1)
    return { state: { ...next, phase, round: round + 1, seat, lead: seat, attacks: [] }, events }
  }
  return {
    state: { ...next, phase: 'over' },
    events: [...events, { type: 'over', places: placesOf(run) }],
  }
}

const seated = (run: Run, seat: Seat, own: SeatState): Run => ({
  ...run,
  seats: run.seats.with(seat, own),
})
