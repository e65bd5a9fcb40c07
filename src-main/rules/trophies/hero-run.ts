import { MOST_RANK, type RoundEndedCue } from '#shared/hero-run/types'
import { count } from '#shared/words'
import { longestRun } from '../longest-run'
import type { SeatOutcome } from '../outcome'
import { outcomeOf, type Played } from '../played'
import type { Occasion, TrophyRule } from './trophy'

interface Reading extends NonNullable<SeatOutcome['run']> {
  /** The rounds that the hero came out of alive. */
  readonly survived: readonly RoundEndedCue[]
  readonly gaveUp: boolean
  readonly daily: string | null
}

export function readRun(played: Played<'hero-run'>, { daily }: Occasion): Reading[] {
  const ended = played.cues.filter((cue) => cue.type === 'round-ended')
  return outcomeOf(played).map(({ run, gaveUp }, seat) => ({
    ...run!,
    survived: ended.filter((round) => round.seat === seat && round.health > 0),
    gaveUp,
    daily,
  }))
}

const most = (figures: readonly number[]) => Math.max(0, ...figures)

export const RUN_TROPHIES: readonly TrophyRule<Reading>[] = [
  {
    id: 'stayer',
    name: 'Stayer',
    text: 'Survive 20 rounds of Classic.',
    goal: 20,
    figure: ({ rank, survived }) => (rank ? null : survived.length),
    told: (rounds) => `Survived ${rounds} rounds`,
  },
  {
    id: 'haymaker',
    name: 'Haymaker',
    text: 'Score 100 in one round of Classic, and survive it.',
    goal: 100,
    figure: ({ rank, survived }) => (rank ? null : most(survived.map(({ score }) => score))),
    told: (score) => `Scored ${score} in one round`,
  },
  {
    id: 'unscathed',
    name: 'Not a Scratch',
    text: 'Take no damage for six rounds running.',
    goal: 6,
    figure: ({ survived }) => longestRun(survived, ({ damage }) => damage === 0),
    told: (rounds) => `${rounds} rounds running without damage`,
  },
  {
    id: 'on-the-nose',
    name: 'On the Nose',
    text: 'Meet four targets exactly in one round, and survive it.',
    goal: 4,
    figure: ({ survived }) =>
      most(
        survived.map(
          ({ rectangles }) => rectangles.filter(({ sum, target }) => sum === target).length,
        ),
      ),
    told: (targets) => `Met ${targets} targets exactly in one round`,
  },
  {
    id: 'whisker',
    name: 'By a Whisker',
    text: 'Fall to 1 health, and survive the next round too.',
    goal: 1,
    figure({ survived }) {
      const brink = survived.findIndex(({ health }) => health === 1)
      return brink === -1 ? 0 : survived.length - 1 - brink
    },
    told: (rounds) => `Fell to 1 health, and lasted ${count(rounds, 'more round')}`,
  },
  {
    id: 'early-bird',
    name: 'Early Bird',
    text: 'Play the daily run to its end on seven different days.',
    goal: 7,
    parts: ({ daily, gaveUp }) => (daily === null ? null : gaveUp ? [] : [daily]),
    told: (days) => `Finished ${days} days' runs`,
  },
  {
    id: 'daybreak',
    name: 'Daybreak',
    text: 'Win an Adventure.',
    goal: 1,
    figure: ({ rank, won }) => (rank ? (won ? rank : 0) : null),
    told: (rank) => `Won an Adventure at rank ${rank}`,
  },
  {
    id: 'rogues',
    name: "Rogues' Gallery",
    text: "Beat six of Adventure's bosses.",
    goal: 6,
    parts: ({ rank, finds }) =>
      rank ? finds.filter(({ kind, got }) => kind === 'boss' && got).map(({ id }) => id) : null,
    told: (bosses) => `Beat ${bosses} different bosses`,
  },
  {
    id: 'legend',
    name: 'Living Legend',
    text: `Win an Adventure at rank ${MOST_RANK}.`,
    goal: MOST_RANK,
    figure: ({ rank, won }) => (rank ? (won ? rank : 0) : null),
    told: (rank) => `Won at rank ${rank}, the hardest`,
  },
]
