import { COUNTED, PERIODS } from '#shared/club'
import type { CallName, Input } from '#shared/contract'
import { addDays, dayOf } from '#shared/days'
import { GAME_KINDS } from '#shared/games'
import { HERO_IDS } from '#shared/hero-run/types'
import { CLUBS, nameOf, profileOf } from '../clubs'
import type { Club } from '../jobs/fill-club'
import { median, ms, under, type Section } from '../figures'
import { APP, Running } from '../windows'

const REPEATS = 3

type Asked = { [Name in CallName]?: Input<Name>[] }

/** Every call that lists, with each of its filters. Player 1 plays the most, and the last least. */
function listsOf({ games, players }: Club): Asked {
  const lastYear = addDays(dayOf(Date.now()), -365)
  const whoever = [undefined, 1, players]
  const none = [undefined]
  return {
    players: none,
    playerStyles: none,
    unfinishedGames: [undefined, { most: 3 }],
    unfinishedCount: none,
    tennisStanding: none,
    runStanding: none,
    leaders: none,
    lastPlayer: none,
    lastTourParty: none,
    runOptions: [{ rules: 'adventure', seats: [{ kind: 'player', name: 'Player 1' }] }],
    planMerge: [{ player: players, into: 1 }],
    gamePage: [{ game: 1 }, { game: games }],
    fairDice: none,
    tennisRecords: none,
    boardsInUse: none,
    profile: [{ player: 1 }, { player: players }],
    collection: [{ player: 1 }],
    tour: [{ names: ['Player 1'] }, { names: ['Player 1', 'Player 2'] }],
    clubLog: [{}, { before: 100 }],
    backups: none,
    events: none,
    // The ladder and the first tournament.
    event: [{ event: 1 }, { event: 2 }],
    dailyTables: [{}, { day: lastYear }],
    highScores: PERIODS.flatMap((period) => [
      { period },
      { period, hero: HERO_IDS[0] },
      { period, rank: 1 },
      { period, rank: 1, edition: 1 },
    ]),
    leaderboard: PERIODS.flatMap((period) => [
      ...COUNTED.map((matches) => ({ period, mode: 'tennis', by: 'wins', matches }) as const),
      ...(['singles', 'doubles'] as const).flatMap((mode) =>
        (['rating', 'wins'] as const).map((by) => ({ period, mode, by })),
      ),
    ]),
    history: whoever.flatMap((player) =>
      [undefined, ...GAME_KINDS].flatMap((kind) => [
        { player, kind },
        { player, kind, after: games / 10 },
        { player, kind, from: addDays(lastYear, -30), to: lastYear },
      ]),
    ),
  }
}

export const lists: Section = async function* () {
  for (const club of CLUBS) {
    const app = await Running.open(APP, await profileOf(club))
    const asked = Object.entries(listsOf(club)).flatMap(([name, inputs]) =>
      inputs.map((input) => ({ name: name as CallName, input, times: [] as number[] })),
    )
    for (let round = 0; round < REPEATS; round++) {
      for (const { name, input, times } of asked) times.push((await app.time(name, input)).took)
    }
    await app.close()

    const slowestBy = (pick: (times: number[]) => number) =>
      asked
        .map(({ name, times }) => ({ name, took: pick(times) }))
        .sort((a, b) => b.took - a.took)[0]!
    const [first, usual] = [slowestBy(([took]) => took!), slowestBy(median)]
    const note = `\`${first.name}\`; slowest median ${ms(usual.took)}, \`${usual.name}\``
    yield under(
      `Slowest of ${asked.length} lists when first asked, ${nameOf(club)}`,
      first.took,
      50,
      ms,
      note,
    )
  }
}
