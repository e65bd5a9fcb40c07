import type { coachCalls } from '#shared/contract/coach'
import type { GameKind } from '#shared/games'
import { Refused } from '#shared/result'
import type { ClubHouse } from '../../club-house'
import type { Played } from '../../rules/played'
import { liveTableAt, tableOfKind, type At } from '../../club/play/tables'
import { isSealed, shownSeed, whyNoCoach } from '../../club/play/views'
import { finishedTable } from '../../club/records/history'
import { markAssisted } from '../../store/games'
import type { Handlers } from '../handler'

/** Asks the coach about a position. The game is marked as assisted before the answer is given. */
async function consult<Kind extends GameKind, Answer>(
  club: ClubHouse,
  kind: Kind,
  at: At,
  ask: (played: Played<Kind>) => Promise<Answer>,
) {
  const { game, played } = tableOfKind(kind, liveTableAt(club, at))
  const reason = whyNoCoach(game)
  if (reason) throw new Refused('not-allowed', reason)
  const answer = await ask(played)
  markAssisted(club.store, game.id)
  return answer
}

const solving = (club: ClubHouse) => club.progress('The coach is studying the match')

export const coachHandlers: Handlers<typeof coachCalls> = {
  tennisHint: (club, at) =>
    consult(club, 'tennis', at, ({ state }) => club.search.run('advise', state, solving(club))),
  winChance: (club, at) =>
    consult(club, 'tennis', at, ({ state }) => club.search.run('winChance', state, solving(club))),
  runHint: (club, at) =>
    consult(club, 'hero-run', at, ({ state, setup, entries }) => {
      if (state.phase !== 'placing') throw new Refused('round-over', 'The round is over')
      return club.search.run('hintFor', { setup, entries })
    }),

  tennisReview(club, { game }) {
    const { setup, entries } = tableOfKind('tennis', finishedTable(club, game)).played
    return club.search.run('review', { setup, entries }, solving(club))
  },

  runReview(club, { game }) {
    const table = tableOfKind('hero-run', finishedTable(club, game))
    if (isSealed(table.game, club.now())) throw sealed()
    const { setup, entries } = table.played
    return club.search.run(
      'reviewRun',
      { setup, entries },
      club.progress('The coach is going over the rounds'),
    )
  },

  par(club, { game, seat }) {
    const table = tableOfKind('hero-run', finishedTable(club, game))
    const { setup } = table.played
    const seed = shownSeed(table.game, club.now())
    const hero = setup.heroes[seat]
    if (!hero) throw new Refused('not-found', 'The run has no such seat')
    if (!seed)
      throw table.game.seed ? sealed() : new Refused('not-found', 'This run came without its seed')
    return club.search.run(
      'par',
      { setup: { ...setup, heroes: [hero] }, seed },
      club.progress('The computer is playing the same seed'),
    )
  },

  cancelSearch: (club) => club.search.cancel(),
}

const sealed = () =>
  new Refused('not-allowed', 'A daily run can be reviewed once its day has ended')
