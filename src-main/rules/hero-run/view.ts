import type { Die, EndPreview, PowerView, RunView, SeatView, TrayDie } from '#shared/hero-run/types'
import { alikeAmong, kindOf } from './alike'
import { canPlace, endingOf, layOut, resultsOf, whyNoBucket, type Board } from './board'
import { byColour, countOf, trayOrder } from './colours'
import { cardOf, relicCard } from './effects/cards'
import { POWERS } from './effects/powers'
import { RoundRules } from './effects/round-rules'
import { aftermathOf } from './end-round'
import { fillFor } from './fill'
import { powerUses } from './power'
import { offerOf } from './rewards'
import { placesOf, toPlay, type Run } from './run'
import { SIDES, bucketValue } from './scoring'
import { phaseOf, roundsLeft, seatToMove, type SeatState } from './state'
import { canReset, mostRolled, rulesOf } from './turn'

const VALUES = Array.from({ length: SIDES }, (_, index) => index + 1)

export function viewOf(run: Run): RunView {
  const { turn, phase, seat } = run
  const own = seatToMove(run)
  const rules = turn && rulesOf(turn)
  // The round's rules, for as long as dice can be moved under them.
  const live = phase === 'placing' ? rules : null
  const board =
    turn?.board ??
    layOut(
      own.kept.map((die) => ({ ...die, kept: true })),
      [],
    )
  const places = new Map(
    live ? alikeAmong(board.tray).map(([die]) => [kindOf(die!), placesFor(live, board, die!)]) : [],
  )
  const tray = (phase === 'reward' ? own.kept : board.tray)
    .toSorted((a, b) => trayOrder(a, b) || a.id - b.id)
    .map((die) => ({
      ...die,
      pips: live?.pips(die) ?? die.value,
      places: places.get(kindOf(die)) ?? [],
    }))
  const { id, name, edition } = run.rules.card
  return {
    rules: { id, name, edition },
    phase: phaseOf(run),
    round: run.round,
    roundCap: run.setup.roundCap ?? null,
    ...(run.rules.road?.view(run) ?? { road: null, paths: [], map: null, stop: null }),
    coming: live && comingView(run),
    toPlay: toPlay(run),
    seat,
    seats: run.seats.map((each, seat) => seatView(run, each, seat)),
    relicSlots: own.relicSlots,
    villain: turn && run.rules.villainCard(turn.villain),
    rectangles: rules ? resultsOf(rules, board) : [],
    tray,
    fills: board.rectangles.map(
      (_, on) => (live && fillFor(live, board, on)?.map(({ id }) => id)) ?? null,
    ),
    shifts: live ? shiftsOn(live, board) : [],
    power: powerView(run, live, board),
    bucket: VALUES.map((a) => VALUES.map((b) => rules?.bucket(a, b) ?? bucketValue(a, b))),
    noBucket: rules && whyNoBucket(rules),
    dropped: turn?.dropped ?? [],
    end: live && previewOf(run, live, board, tray),
    canUndo: Boolean(live && turn!.undo),
    canRedo: Boolean(live && turn!.redo),
    canReset: live !== null && canReset(turn!),
    offers: run.offers.map((reward) => offerOf(own, reward)),
    places: phase === 'over' ? placesOf(run) : null,
  }
}

function seatView({ setup, rules }: Run, own: SeatState, seat: number): SeatView {
  const { dice, storage, health, score, rounds, status, chart, bonus, met } = own
  const hero = setup.heroes[seat]!
  const [best] = met.toSorted((a, b) => b.score - a.score)
  return {
    name: setup.players[seat]!,
    hero,
    dice,
    storage,
    health,
    maxHealth: own.maxHealth,
    score,
    rounds,
    status,
    chart,
    fights: met.map(({ round, score }) => ({ round, score })),
    bonus,
    power: own.power ? cardOf(rules.book, own.power) : null,
    relics: own.relics.map((relic) => relicCard(rules.book, relic)),
    endedBy: status === 'dead' ? rules.villainCard(met.at(-1)!.villain) : null,
    bestRound: best ? { ...best, villain: rules.villainCard(best.villain) } : null,
  }
}

function placesFor(rules: RoundRules, board: Board, die: Die): TrayDie['places'] {
  const open = [...board.rectangles.keys()].filter((on) => canPlace(rules, board, die, on))
  const left = board.tray.filter((other) => other !== die)
  return open.map((on) => {
    const placed = board.placed.with(on, [...board.placed[on]!, die])
    const { score, damage } = rules.end(rules.blocks(board.rectangles, placed), left, board.throws)
    return { on, score, damage }
  })
}

function shiftsOn(rules: RoundRules, board: Board): RunView['shifts'] {
  return board.placed.flatMap((dice, from) =>
    dice.flatMap((die) =>
      [...board.rectangles.keys()]
        .filter((to) => to !== from && canPlace(rules, board, die, to))
        .map((to) => ({ shift: die.id, to })),
    ),
  )
}

function comingView({ turn, rules }: Run): RunView['coming'] {
  if (!turn?.coming) return null
  const then = new RoundRules(turn.coming.conditions)
  return {
    rectangles: then.conditions.rectangles.map((each, on) => ({ ...each, marks: then.marks(on) })),
    trait: cardOf(rules.book, turn.villain.later!),
  }
}

function powerView(run: Run, live: RoundRules | null, board: Board): PowerView | null {
  const { power } = seatToMove(run)
  if (!power) return null
  const entry = POWERS[power.id]
  const alike = 'onDice' in entry ? alikeAmong(board.tray) : []
  const uses = (live ? powerUses(live, board, power, alike) : []).map(({ use, made, board }) => ({
    ...use,
    made: made.map(({ colour, value }) => ({ colour, value })),
    rectangles: use.on.length > 0 ? board.rectangles : [],
  }))
  const left = Math.max(0, (live?.powerUses ?? 1) - board.powersUsed)
  return {
    ...cardOf(run.rules.book, power),
    left,
    used: left === 0,
    prompts: entry.prompts,
    uses,
    alike: alike.map((dice) => dice.map(({ id }) => id)),
  }
}

function previewOf(
  run: Run,
  rules: RoundRules,
  board: Board,
  tray: readonly TrayDie[],
): EndPreview {
  const { storage, health, ...own } = seatToMove(run)
  const { coming, villain } = run.turn!
  const dice = coming ? mostRolled(coming) : own.dice
  const { result } = endingOf(rules, board)
  const fatal = result.damage >= health
  const { status, bonus } = aftermathOf(run, result)
  const last = fatal || roundsLeft(run) === 0
  // Two of each value make every pair that there is.
  const values = VALUES.flatMap((value) => tray.filter((die) => die.value === value).slice(0, 2))
  const thrown = rules.bucketShutBy
    ? []
    : new Set(
        values.flatMap((a, at) => values.slice(0, at).map((b) => rules.bucket(a.value, b.value))),
      )
  const canThrow = [...thrown].some((value) =>
    board.rectangles.some((_, on) => canPlace(rules, board, { colour: 'black', value }, on)),
  )
  return {
    ...result,
    fatal,
    bonus: status === 'playing' ? (villain.bounty ?? 0) : bonus,
    canPlace: canThrow || tray.some(({ places }) => places.length > 0),
    overflow: byColour((colour) =>
      last ? 0 : Math.max(0, countOf(result.kept, colour) + dice[colour] - storage[colour]),
    ),
  }
}
