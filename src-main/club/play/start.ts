import type { Catalogue, RunPlan, TennisPlan } from '#shared/contract/play'
import { dayOf } from '#shared/days'
import type { GameView, Sitter } from '#shared/games'
import { Refused, must } from '#shared/result'
import { FORMATS } from '#shared/tennis/types'
import type { ClubHouse } from '../../club-house'
import { isPlayOf } from '../../rules/played'
import { HEROES, heroOf } from '../../rules/hero-run/heroes'
import { dailyRun, readSeed } from '../../rules/hero-run/seeds'
import { unfinishedDaily } from '../../store/boards'
import type { NewSeat } from '../../store/games'
import { writeSettings } from '../../store/settings'
import { minutesFor } from '../../rules/tennis/length'
import { STYLES } from '../../rules/tennis/styles'
import { freshDice, newMatch, newRun } from './new-game'
import { takeSeats } from './seating'
import { openTable, tableOfKind } from './tables'
import { viewOf } from './views'

export function catalogue(): Catalogue {
  return {
    minutes: Object.fromEntries(
      FORMATS.map((format) => [format, minutesFor(format)]),
    ) as Catalogue['minutes'],
    styles: STYLES.map(({ id, style, blurb }) => ({ id, name: style.name, blurb })),
    heroes: HEROES,
  }
}

export function heroCalled(id: string) {
  const card = HEROES.find((hero) => hero.id === id)
  if (!card) throw new Refused('not-found', `There is no hero "${id}"`)
  return heroOf(card.id)
}

function styleCalled(id: string) {
  const found = STYLES.find((style) => style.id === id)
  if (!found) throw new Refused('not-found', `There is no style "${id}"`)
  return found.style
}

/** Moving every seat along keeps partners together, and changes who goes first. */
const rotated = <T>(seats: readonly T[], by: number) => [...seats.slice(by), ...seats.slice(0, by)]

export function startTennis(club: ClubHouse, plan: TennisPlan): GameView {
  const { seats, styles, dice, rated, toss, ...rules } = plan
  if (styles && styles.length !== seats.length)
    throw new Refused('malformed', 'Every seat needs a style, or none')
  const first = toss ? freshDice(club).roll(seats.length) - 1 : 0
  const styled = styles && { styles: rotated(styles.map(styleCalled), first) }
  return club.store.transaction(() => {
    writeSettings(club.store, { lastTennis: plan })
    return newMatch(club, { ...rules, ...styled }, rotated(takeSeats(club.store, seats), first), {
      dice,
      rated,
    })
  })
}

export function startRun(club: ClubHouse, { seats, seed }: RunPlan): GameView {
  const heroes = seats.map(({ hero }) => heroCalled(hero))
  const terms = seed === undefined ? {} : { seed: must(readSeed(seed)), chosenSeed: true }
  return club.store.transaction(() => {
    writeSettings(club.store, { lastRun: { seats } })
    return newRun(
      club,
      { heroes },
      takeSeats(
        club.store,
        seats.map(({ who }) => who),
      ),
      terms,
    )
  })
}

/** Starts today's run, or returns to this player's unfinished attempt at it. */
export function startDaily(club: ClubHouse, { name }: { name: string }): GameView {
  const daily = dayOf(club.now())
  const { seed, heroId } = dailyRun(daily)
  return club.store.transaction(() => {
    const seats = takeSeats(club.store, [{ kind: 'player', name }])
    const begun = unfinishedDaily(club.store, daily, seats[0]!.playerId!)
    if (begun) return viewOf(club, openTable(club, begun))
    return newRun(club, { heroes: [heroOf(heroId)] }, seats, { seed, daily })
  })
}

export function sitterIn({ name, playerId, level }: NewSeat): Sitter {
  if (level) return { kind: 'computer', level }
  return playerId === null ? { kind: 'guest' } : { kind: 'player', name }
}

/** The same players and choices with new dice, and the next seat to go first. */
export function rematch(club: ClubHouse, { game: id }: { game: number }): GameView {
  const { game, played } = openTable(club, id)
  if (game.resultNo === null) throw new Refused('not-allowed', 'This game is not over yet')
  return club.store.transaction(() => {
    const seats = rotated(takeSeats(club.store, game.seats.map(sitterIn)), 1)
    if (isPlayOf('hero-run', played)) {
      const heroes = played.setup.heroes.map((hero) => heroCalled(hero.id))
      return newRun(
        club,
        { heroes: rotated(heroes, 1), roundCap: played.setup.roundCap },
        seats,
        {},
      )
    }
    const { players, styles, ...rules } = tableOfKind('tennis', { game, played }).played.setup
    const styled = styles && { styles: rotated(styles, 1) }
    return newMatch(club, { ...rules, ...styled }, seats, { dice: game.dice, rated: game.rated })
  })
}
