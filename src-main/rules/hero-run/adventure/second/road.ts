import type { MapView, PlaceView, RoadView, Villain } from '#shared/hero-run/types'
import { ok, refuse } from '#shared/result'
import { SECOND_BOOK } from '../../effects/books/second'
import { cardOf } from '../../effects/cards'
import { FAMILIES } from '../../effects/relics'
import { passTurn } from '../../pass-turn'
import type { DrawOver } from '../../rule-set'
import { seatToMove, seated, type Advanced, type Road, type Run } from '../../state'
import { ACTS, ROUNDS, ROUNDS_AN_ACT, STEPS, actOf, roundAt, stepOf } from './acts'
import { drawMap, faultInMap } from './map'
import { lanesOpen, mapOf, placeIn, routesFrom } from './routes'
import { SIGNS } from './stops/wayside'
import { stopView } from './stops/view'
import { villainCard } from './villains'

function atFork(run: Run): Advanced {
  const { seat, round } = run
  return {
    state: { ...run, phase: 'fork', turn: null },
    cues: [{ type: 'forked', seat, round, newAct: stepOf(round) === 0 }],
  }
}

/** An act's map is drawn once, for every seat. */
export const MAP: DrawOver<Run, 'map'> = {
  field: 'map',
  phase: 'to-map',
  draw: drawMap,
  faultIn: faultInMap,
  apply: (run, map) => atFork({ ...run, maps: [...run.maps, map] }),
}

/** There is no prize between a boss's attacks. */
export const afterRound = (run: Run): Advanced =>
  stepOf(run.round) === STEPS
    ? passTurn(run, [])
    : { state: { ...run, phase: 'to-stop' }, cues: [] }

export const road: Road = {
  rounds: ROUNDS,
  endsAct: (round) => round % ROUNDS_AN_ACT === 0,
  begin(run) {
    if (stepOf(run.round) >= STEPS) return { state: { ...run, phase: 'to-deal' }, cues: [] }
    return mapOf(run) ? atFork(run) : { state: { ...run, phase: 'to-map' }, cues: [] }
  },
  takePath(run, choice) {
    const lane = lanesOpen(run)[choice]
    if (lane === undefined) return refuse('not-on-offer', 'That path is not on offer')
    const own = seatToMove(run)
    const there = seated(run, run.seat, { ...own, route: { ...own.route, [run.round]: lane } })
    const { villain = null } = placeIn(there, run.round)!
    return ok({
      state: { ...there, phase: villain ? 'to-deal' : 'to-stop', chosen: villain },
      cues: [],
    })
  },
  view: (run) => ({
    road: roadView(run),
    paths: [],
    map: mapOf(run) ? mapView(run) : null,
    stop: run.visit && stopView(run),
  }),
}

function roadView(run: Run): RoadView {
  const { met } = seatToMove(run)
  const card = (villain?: Villain) => (villain ? villainCard(villain) : null)
  const villainIn = (round: number) =>
    met.find((each) => each.round === round)?.villain ??
    (run.turn?.round === round ? run.turn.villain : undefined)
  return {
    rank: run.setup.rank!,
    hardships: (run.setup.terms?.hardships ?? []).map((trait) => cardOf(SECOND_BOOK, trait)),
    act: actOf(run.round),
    acts: ACTS.map(({ id, name, line, cells }, act) => ({
      id,
      name,
      line,
      boss: card(run.maps[act]?.boss),
      stops: cells.map((_, step) => {
        const round = roundAt(act, step)
        const stop = placeIn(run, round)?.stop ?? null
        return { round, boss: step >= STEPS, villain: card(villainIn(round)), stop }
      }),
    })),
  }
}

function mapView(run: Run): MapView {
  const { families, steps, boss } = mapOf(run)
  const first = roundAt(actOf(run.round), 0)
  const { route } = seatToMove(run)
  const open = run.phase === 'fork' ? lanesOpen(run) : []
  const possible = routesFrom(steps).filter((lanes) =>
    lanes.every((lane, step) => (route[first + step] ?? lane) === lane),
  )
  return {
    families: families.map((id) => ({ id, name: FAMILIES[id] })),
    boss: villainCard(boss),
    steps: steps.map((places, step) =>
      places.map(({ villain, stop, next }, lane): PlaceView => {
        const round = first + step
        const path = round === run.round ? open.indexOf(lane) : -1
        const card = villain && villainCard(villain)
        const ahead = possible.some((lanes) => lanes[step] === lane)
        return {
          kind: stop ?? 'fight',
          ...(card ? { name: card.name, text: card.line } : SIGNS[stop!]),
          villain: card ?? null,
          next,
          state:
            route[round] === lane ? 'visited' : path >= 0 ? 'open' : ahead ? 'ahead' : 'closed',
          seats: run.seats.flatMap((each, seat) => (each.route[round] === lane ? seat : [])),
          move: path >= 0 ? { path } : null,
        }
      }),
    ),
  }
}
