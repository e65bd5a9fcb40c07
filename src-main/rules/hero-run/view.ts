import type {
  Die,
  EndPreview,
  RectangleView,
  RunView,
  SeatView,
  TrayDie,
} from '#shared/hero-run/types'
import { resultsOf } from './board'
import { byColour, countOf, trayOrder } from './colours'
import { offerOf } from './rewards'
import { placesOf, toPlay, type Run } from './run'
import { SIDES, bucketValue, damageOf, fits, scoreOf, totalOf } from './scoring'
import { phaseOf } from './state'
import { canReset } from './table'
import { villainCard } from './villains'

const VALUES = Array.from({ length: SIDES }, (_, index) => index + 1)
const BUCKET = VALUES.map((a) => VALUES.map((b) => bucketValue(a, b)))

export function viewOf(run: Run): RunView {
  const { table, phase, seat } = run
  const live = phase === 'placing' ? table : null
  const rectangles = table ? resultsOf(table.board, table.rectangles) : []
  const tray = (table?.board.tray ?? [])
    .toSorted((a, b) => trayOrder(a, b) || a.id - b.id)
    .map((die) => ({ ...die, places: live ? placesFor(die, rectangles) : [] }))
  return {
    phase: phaseOf(run),
    round: run.round,
    roundCap: run.setup.roundCap ?? null,
    toPlay: toPlay(run),
    seat,
    seats: seatsOf(run),
    villain: table && villainCard(table.villain),
    rectangles,
    tray,
    bucket: BUCKET,
    dropped: table?.dropped ?? [],
    end: live && previewOf(run, rectangles, tray),
    canUndo: Boolean(live?.undo),
    canRedo: Boolean(live?.redo),
    canReset: live !== null && canReset(live),
    offers: run.offers.map((reward) => offerOf(run.runners[seat]!, reward)),
    places: phase === 'over' ? placesOf(run) : null,
  }
}

function seatsOf({ setup, runners }: Run): SeatView[] {
  return runners.map(({ dice, storage, health, score, rounds, status, chart }, seat) => {
    const [name, hero] = [setup.players[seat]!, setup.heroes[seat]!]
    return { name, hero, dice, storage, health, score, rounds, status, chart }
  })
}

const hasRoom = ({ dice, size }: RectangleView) => dice.length < size

function placesFor(die: Die, rectangles: readonly RectangleView[]): TrayDie['places'] {
  const now = totalOf(rectangles)
  return rectangles.flatMap((rectangle, on) => {
    if (!hasRoom(rectangle) || !fits(die, rectangle)) return []
    const sum = rectangle.sum + die.value
    return {
      on,
      score: now.score - rectangle.score + scoreOf(sum, rectangle.target),
      damage: now.damage - rectangle.damage + damageOf(sum, rectangle.target),
    }
  })
}

function previewOf(
  run: Run,
  rectangles: readonly RectangleView[],
  tray: readonly TrayDie[],
): EndPreview {
  const { dice, storage, health } = run.runners[run.seat]!
  const { score, damage } = totalOf(rectangles)
  const fatal = damage >= health
  const last = fatal || run.round === run.setup.roundCap
  const canThrow = tray.length >= 2 && rectangles.some(hasRoom)
  return {
    score,
    damage,
    fatal,
    canPlace: canThrow || tray.some(({ places }) => places.length > 0),
    overflow: byColour((colour) =>
      last ? 0 : Math.max(0, countOf(tray, colour) + dice[colour] - storage[colour]),
    ),
  }
}

export { roundsOf } from './rounds'
