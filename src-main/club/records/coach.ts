import type { Input } from '#shared/contract'
import type { GameKind } from '#shared/games'
import { Refused } from '#shared/result'
import type { HintOf, ReviewOf } from '../../rules/game'
import { logToSend } from '../../rules/played'
import { markAssisted } from '../../store/games/games'
import type { Context, WithProgress } from '../context'
import { isSealed, shownSeed } from '../play/daily-seal'
import type { Briefing, WithSearch } from '../play/search-jobs'
import { liveGameAt, gameOfKind, type At, type LoadedGame } from '../play/loaded-games'
import { rivalsIn } from '../play/rivals'
import { whyNoCoach } from '../play/views'
import { finishedGame } from './history'

type Coaching = Context & WithProgress & WithSearch

const studying = (club: WithProgress) => club.progress('The coach is studying the game')

const sealed = () =>
  new Refused('not-allowed', 'A daily run can be reviewed once its day has ended')

const briefingOn = <Kind extends GameKind>(
  { store }: Context,
  { game, played }: LoadedGame<Kind>,
): Briefing<Kind> => ({ ...logToSend(played), rivals: rivalsIn(store, game) })

/** Asks the coach about a position. The game is marked as assisted before the answer is given. */
async function consult<Kind extends GameKind, Answer>(
  club: Context,
  kind: Kind,
  at: At,
  ask: (log: Briefing<Kind>) => Promise<Answer>,
) {
  const { game, played } = gameOfKind(kind, liveGameAt(club.store, at))
  const reason = whyNoCoach(game)
  if (reason) throw new Refused('not-allowed', reason)
  const answer = await ask(briefingOn(club, { game, played }))
  markAssisted(club.store, game.id)
  return answer
}

export const hint = <Kind extends GameKind>(club: Coaching, kind: Kind, at: At) =>
  consult(club, kind, at, (log) => club.search.run('hint', log, studying(club))) as Promise<
    HintOf<Kind>
  >

export const winChance = (club: Coaching, at: At) =>
  consult(club, 'tennis', at, (log) => club.search.run('winChance', log, studying(club)))

export function review<Kind extends GameKind>(
  club: Coaching,
  kind: Kind,
  { game: id, quietly }: Input<'tennisReview'>,
) {
  const { game, played } = gameOfKind(kind, finishedGame(club, id))
  if (isSealed(game, club.now())) throw sealed()
  const onProgress = quietly ? undefined : studying(club)
  return club.search.run('review', briefingOn(club, { game, played }), onProgress) as Promise<
    ReviewOf<Kind>
  >
}

export function par(club: Coaching, { game: id, seat }: Input<'par'>) {
  const { game, played } = gameOfKind('hero-run', finishedGame(club, id))
  const seed = shownSeed(game, club.now())
  const hero = played.setup.heroes[seat]
  if (!hero) throw new Refused('not-found', 'The run has no such seat')
  if (!seed) throw game.seed ? sealed() : new Refused('not-found', 'This run came without its seed')
  return club.search.run(
    'par',
    { setup: { ...played.setup, heroes: [hero] }, seed },
    club.progress('The computer is playing the same seed'),
  )
}
