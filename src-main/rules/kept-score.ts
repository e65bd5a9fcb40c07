import type { MatchResult } from '#shared/events/types'
import { scoreText } from '#shared/events/words'
import type { GameKind } from '#shared/games'
import type { ScoreOf } from './game'
import { GAMES } from './games'
import type { Played } from './played'

interface PlayedScore<Kind extends GameKind> {
  readonly kind: Kind
  readonly facts: ScoreOf<Kind>
}

/** A game's score as it is stored. Versions 1.0 and 1.1 stored only its words. */
export type KeptScore =
  | PlayedScore<GameKind>
  | { readonly kind: 'typed'; readonly result: MatchResult }
  | { readonly kind: 'words'; readonly words: string }

export const scoreToKeep = <Kind extends GameKind>({
  kind,
  state,
  cues,
}: Played<Kind>): KeptScore => ({ kind, facts: GAMES[kind].score(state, cues) })

const playedText = <Kind extends GameKind>({ kind, facts }: PlayedScore<Kind>) =>
  GAMES[kind].summary(facts)

export function keptScoreText(score: KeptScore): string {
  if (score.kind === 'words') return score.words
  return score.kind === 'typed' ? scoreText(score.result) : playedText(score)
}
