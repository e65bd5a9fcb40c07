import { ok, refuse, type Refusal, type Result } from '#shared/result'
import type {
  Ball,
  Hands,
  PlayedStroke,
  Seat,
  Stroke,
  StrokeCue,
  TennisEntry,
  TennisCue,
  TennisSetup,
} from '#shared/tennis/types'
import type { Dice } from '../dice'
import type { Step } from '../step'
import { exchanged, lowToHigh, whyNotHeld } from './held/hands'
import { difficultyOf, paceFaced, powerSpent, rollNeeded } from './roll'
import { D20, hasKits, rulebookOf } from './rule-sets'
import {
  openingScore,
  otherSide,
  receiverOf,
  serverOf,
  sideOf,
  winPoint,
  type Score,
} from './score'

export interface Match {
  readonly setup: TennisSetup
  readonly score: Score
  /** Null between points. */
  readonly ball: Ball | null
  /** By seat. */
  readonly power: readonly number[]
  readonly damage: readonly number[]
  readonly held: Hands | null
  readonly retired: Seat | null
}

export type TennisStep = Step<Match, TennisEntry, TennisCue>

export function startMatch(setup: TennisSetup, firstServer: Seat = 0): Match {
  const none = setup.players.map(() => 0)
  return {
    setup,
    score: openingScore(firstServer),
    ball: null,
    power: none,
    damage: none,
    held: setup.held?.map(lowToHigh) ?? null,
    retired: null,
  }
}

/** Who must hit the ball next, or null when the match is over. */
export function toPlay({ setup, score, ball }: Match): Seat | null {
  if (score.winner !== null) return null
  return ball ? ball.to : serverOf(setup, score)
}

/** Plays a stroke with the app's dice. A refused stroke rolls nothing. */
export function apply(match: Match, stroke: Stroke, dice: Dice): Result<TennisStep> {
  const refusal = whyNot(match, stroke) ?? whyNotDie(match, stroke)
  if (refusal) return refusal
  const rolled = dice.roll(20)
  return ok(match.held ? hit(match, stroke, stroke.roll!, rolled) : hit(match, stroke, rolled))
}

/** Plays a line of a log, which brings its own roll. */
export function replay(match: Match, entry: TennisEntry): Result<TennisStep> {
  if ('retire' in entry) return retire(match, entry.retire)
  const refusal = whyNotRolled(entry.roll) ?? whyNot(match, entry) ?? whyNotDie(match, entry)
  if (refusal) return refusal
  if (!match.held) return ok(hit(match, entry, entry.roll))
  if (entry.draw === undefined) return refuse('illegal-move', '"draw" is missing')
  return whyNotRolled(entry.draw) ?? ok(hit(match, entry, entry.roll, entry.draw))
}

const whyNotRolled = (roll: number) =>
  D20.includes(roll) ? undefined : refuse('illegal-move', `A d20 cannot roll ${roll}`)

function whyNotDie(match: Match, { roll }: Stroke): Refusal | undefined {
  const seat = toPlay(match)!
  return match.held ? whyNotHeld(match.held[seat]!, match.setup.players[seat]!, roll) : undefined
}

/** The reason that a stroke cannot be played now with any die, if there is one. */
export function whyNot(match: Match, stroke: Stroke): Refusal | undefined {
  const seat = toPlay(match)
  if (seat === null) return refuse('game-over', 'The match is already over')
  const { players } = match.setup
  const book = rulebookOf(match.setup)
  const name = players[seat]

  if ('serve' in stroke) {
    if (match.ball) return refuse('must-return', `${name} must return the ball, not serve`)
    if (!book.serves.includes(stroke.serve)) {
      const range = `${book.serves[0]} to ${book.serves.at(-1)}`
      return refuse('illegal-move', `A serve is from ${range}, not ${stroke.serve}`)
    }
    if (stroke.aim !== undefined) return refuse('bad-aim', 'A serve is not aimed')
    if (stroke.calm) return refuse('calm-on-serve', 'Calm in the Storm cannot go with a serve')
  } else {
    if (!match.ball) return refuse('must-serve', `${name} must serve`)
    if (stroke.aim === undefined) {
      if (players.length === 4) return refuse('bad-aim', `${name} must aim at an opponent`)
    } else if (players[stroke.aim] === undefined || sideOf(stroke.aim) === sideOf(seat)) {
      return refuse(
        'bad-aim',
        `${name} cannot aim at seat ${stroke.aim}, which is not an opponent's`,
      )
    }
  }

  const spent = powerSpent(stroke)
  if (spent === 0) return undefined
  const effect = stroke.calm ? 'Calm in the Storm' : 'Press the Advantage'
  const power = match.power[seat]!
  if (!hasKits(book)) return refuse('basic-rules', `${effect} needs the advanced rules`)
  if (power === 0) return refuse('no-power', `${name} has no power for ${effect}`)
  if (power < spent) return refuse('no-power', `${name} has 1 power, and both effects cost 2`)
  return undefined
}

/** The ball that a stroke of the player to move sends, if it goes in. */
export function ballFrom(match: Match, stroke: Stroke): Ball {
  const { setup, ball, score } = match
  return {
    from: toPlay(match)!,
    to: ball ? (stroke.aim ?? ball.from) : receiverOf(setup, score),
    difficulty: difficultyOf(setup, stroke),
    pressed: stroke.press === true,
  }
}

function hit(match: Match, stroke: Stroke, roll: number, draw?: number): TennisStep {
  const { setup, ball } = match
  const seat = toPlay(match)!
  const next = ballFrom(match, stroke)
  const needs = rollNeeded(setup, seat, stroke, paceFaced(setup, ball))

  const book = rulebookOf(setup)
  const powerEarned = book.powerFrom(roll)
  const damageTaken = book.damageFrom(roll)
  const broke = match.damage[seat]! + damageTaken >= book.breakingDamage
  const power = changed(match.power, seat, powerEarned - powerSpent(stroke))
  const damage = changed(match.damage, seat, broke ? -match.damage[seat]! : damageTaken)
  const held = match.held && exchanged(match.held, seat, roll, draw!)

  const outcome = broke ? 'broke' : roll >= needs ? 'in' : 'missed'
  const entry = entryOf(setup, stroke, roll, draw)
  const cue: StrokeCue = {
    type: 'stroke',
    seat,
    to: next.to,
    stroke: entry,
    needs,
    roll,
    outcome,
    powerEarned,
    damageTaken,
  }

  if (outcome === 'in') {
    const state = { setup, score: match.score, ball: next, power, damage, held, retired: null }
    return { state, entry, cues: [cue] }
  }
  const side = otherSide(sideOf(seat))
  const { score, prize } = winPoint(setup, match.score, side)
  const state = { setup, score, ball: null, power, damage, held, retired: null }
  return { state, entry, cues: [cue, { type: 'point', side, prize }] }
}

function retire(match: Match, seat: Seat): Result<TennisStep> {
  if (match.score.winner !== null) return refuse('game-over', 'The match is already over')
  if (match.setup.players[seat] === undefined) {
    return refuse('illegal-move', `There is no seat ${seat} to retire`)
  }
  const score = { ...match.score, winner: otherSide(sideOf(seat)) }
  const state = { ...match, score, ball: null, retired: seat }
  return ok({ state, entry: { retire: seat }, cues: [{ type: 'retired', seat }] })
}

/** The log holds only what applies, so that equal games have equal logs. */
function entryOf(setup: TennisSetup, stroke: Stroke, roll: number, draw?: number) {
  const entry: PlayedStroke =
    'serve' in stroke ? { serve: stroke.serve, roll } : { shot: stroke.shot, roll }
  const extras: { calm?: boolean; press?: boolean; aim?: Seat; draw?: number } = entry
  if (draw !== undefined) extras.draw = draw
  if (stroke.calm) extras.calm = true
  if (stroke.press) extras.press = true
  if (stroke.aim !== undefined && setup.players.length === 4) extras.aim = stroke.aim
  return entry
}

function changed(values: readonly number[], seat: Seat, by: number): readonly number[] {
  if (by === 0) return values
  const copy = values.slice()
  copy[seat]! += by
  return copy
}
