import type { Input } from '#shared/contract'
import type { Catalogue, RunPlan, TennisPlan } from '#shared/contract/play'
import { dayOf } from '#shared/days'
import type { GameView } from '#shared/games'
import { Refused, must } from '#shared/result'
import { FORMATS } from '#shared/tennis/types'
import { inTransaction, type Context, type WithEntropy } from '../context'
import { isPlayOf, rulesAgain } from '../../rules/played'
import { rotated } from '../../rules/seats'
import { heroOf } from '../../rules/hero-run/heroes'
import { RULES, setUpAgain, setUpRun } from '../../rules/hero-run/rule-sets'
import { dailyRun, readSeed } from '../../rules/hero-run/seeds'
import { setLookBack, unfinishedDaily } from '../../store/records/daily'
import { findPlayer, saveStyle } from '../../store/players'
import { writeSettings } from '../../store/settings'
import { minutesFor } from '../../rules/tennis/length'
import { STYLE_CARDS, styleFor } from '../../rules/tennis/styles'
import { freshDice, newGame } from './new-game'
import { mustBeOpen } from './ranks'
import { mustBeActive, seatAgain, takeSeats } from './seating'
import { gameOfKind, loadGame, type LoadedGame } from './loaded-games'
import { viewOf } from './views'

type Starting = Context & WithEntropy

export function catalogue(): Catalogue {
  return {
    minutes: Object.fromEntries(
      FORMATS.map((format) => [format, minutesFor(format)]),
    ) as Catalogue['minutes'],
    styles: STYLE_CARDS,
    ruleSets: Object.values(RULES).map(({ card }) => card),
  }
}

export function startTennis(club: Starting, plan: TennisPlan): GameView {
  const { seats, styles, dice, rated, toss, ...rules } = plan
  if (styles && styles.length !== seats.length)
    throw new Refused('malformed', 'Every seat needs a style, or none')
  const first = toss ? freshDice(club).roll(seats.length) - 1 : 0
  const styled = styles && {
    styles: rotated(
      styles.map((id) => must(styleFor(id, rules))),
      first,
    ),
  }
  return inTransaction(club, (club) => {
    writeSettings(club.store, { lastTennis: plan })
    const taken = takeSeats(club.store, seats)
    taken.forEach(({ playerId }, seat) => {
      if (styles && playerId !== null) saveStyle(club.store, playerId, styles[seat]!)
    })
    return newGame(club, 'tennis', { ...rules, ...styled }, rotated(taken, first), { dice, rated })
  })
}

export function startRun(club: Starting, { seed, edition, ...plan }: RunPlan): GameView {
  const rules = must(
    setUpRun(
      plan.seats.map(({ hero }) => hero),
      { ...plan, edition },
      plan.seats.map(({ power }) => power),
    ),
  )
  const options = seed === undefined ? {} : { seed: must(readSeed(seed)), chosenSeed: true }
  return inTransaction(club, (club) => {
    writeSettings(club.store, { lastRun: plan })
    const seats = takeSeats(
      club.store,
      plan.seats.map(({ who }) => who),
    )
    mustBeOpen(club.store, rules, seats)
    return newGame(club, 'hero-run', rules, seats, options)
  })
}

/** Starts today's run, or returns to this player's unfinished attempt at it. */
export function startDaily(club: Starting, { name }: { name: string }): GameView {
  const daily = dayOf(club.now())
  const { seed, heroId } = dailyRun(daily)
  return inTransaction(club, (club) => {
    const seats = takeSeats(club.store, [{ kind: 'player', name }])
    const begun = unfinishedDaily(club.store, daily, seats[0]!.playerId!)
    setLookBack(club.store, null)
    if (begun) return viewOf(club, loadGame(club.store, begun))
    return newGame(club, 'hero-run', { heroes: [heroOf(heroId)] }, seats, { seed, daily })
  })
}

/** The same players and choices with new dice, and the next seat to go first. */
export function rematch(club: Starting, { game: id, sameSeed }: Input<'rematch'>): GameView {
  if (sameSeed) return seedAgain(club, id)
  const { game, played } = loadGame(club.store, id)
  if (game.resultNo === null) throw new Refused('not-allowed', 'This game is not over yet')
  return inTransaction(club, (club) => {
    const seats = rotated(seatAgain(club.store, game.seats), 1)
    if (isPlayOf('hero-run', played)) mustBeOpen(club.store, played.setup, seats)
    const { dice, rated } = game
    return newGame(club, played.kind, must(rulesAgain(played)), seats, { dice, rated })
  })
}

/** A finished run's seed, with the same players in the same seats, in the edition that dealt it. */
function sameRun(club: Context, loaded: LoadedGame) {
  const { game, played } = gameOfKind('hero-run', loaded)
  const { seed } = viewOf(club, loaded)
  if (!seed) throw new Refused('not-allowed', 'The seed of this run is not on show')
  const rules = must(setUpAgain(played.setup, played.setup.edition ?? 1))
  for (const { playerId } of game.seats)
    if (playerId !== null) mustBeActive(findPlayer(club.store, playerId)!)
  mustBeOpen(club.store, rules, game.seats)
  return { seed, rules, seats: game.seats }
}

export function whyNotSeedAgain(club: Context, { game }: Input<'whyNotSeedAgain'>): string | null {
  const loaded = loadGame(club.store, game)
  try {
    sameRun(club, loaded)
    return null
  } catch (error) {
    if (error instanceof Refused) return error.message
    throw error
  }
}

function seedAgain(club: Starting, id: number): GameView {
  const { seed, rules, seats } = sameRun(club, loadGame(club.store, id))
  return inTransaction(club, (club) =>
    newGame(club, 'hero-run', rules, seatAgain(club.store, seats), { seed, chosenSeed: true }),
  )
}
