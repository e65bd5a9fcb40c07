import type { ViewOf } from '#shared/games'
import type { Chase } from '#shared/hero-run/progress'
import { count, ordinal } from '#shared/words'
import { date } from '../../../ui/format'

type View = ViewOf<'hero-run'>

/** The seats of a finished run, from first place down. */
export const finishersOf = ({ board, seats, earned }: View) =>
  board.seats
    .map((runner, seat) => ({
      ...runner,
      seat,
      who: seats[seat]!,
      place: board.places![seat]!,
      rank: earned[seat]?.rank,
    }))
    .sort((a, b) => a.place - b.place)

export type Finisher = ReturnType<typeof finishersOf>[number]

/** Where there is a road, falling on it is a defeat, however well it scores. */
const setsRecord = ({ board }: View, { rank, status }: Finisher) =>
  rank?.place === 1 && (!board.road || status === 'won')

/** What an end card opens with. `cheer` is for a person's success, and never a computer's. */
export function headOf(view: View): { title: string; cheer: boolean; recordBy?: Finisher } {
  const finishers = finishersOf(view)
  const [first, second] = [finishers[0]!, finishers[1]]
  const recordBy = finishers.find((finisher) => setsRecord(view, finisher))
  // Whoever gives up places last, so this means that everyone did.
  if (first.status === 'abandoned')
    return { title: second ? 'Race abandoned' : 'Run abandoned', cheer: false }
  if (second) {
    return {
      title: second.place === 1 ? 'A dead heat' : `${first.name} wins the race`,
      cheer: finishers.some(({ place, who }) => place === 1 && !who.level),
      recordBy,
    }
  }
  if (first.status === 'won')
    return { title: `${first.hero.name} brings back the sun!`, cheer: !first.who.level }
  if (recordBy) return { title: view.daily ? 'Best of the day!' : 'New high score!', cheer: true }
  const title = first.status === 'dead' ? `${first.hero.name} has fallen` : 'Run complete'
  return { title, cheer: false }
}

export function standingOf({ rank, status, who }: Finisher, chase?: Chase): string {
  if (rank)
    return `${ordinal(rank.place)} ${rank.table === 'daily' ? 'on the daily table' : 'in the high scores'}`
  if (chase?.table === 'practice') return 'Practice: only the first attempt counts'
  if (chase?.table === 'late') return 'Too late to count: the seed was out'
  if (status === 'abandoned') return 'Abandoned'
  return who.level ? 'Computer' : 'Not on the high scores'
}

/** A win is not marked down against the computer's score, which Review still has. */
export const tellsPar = ({ status, score }: Finisher, par?: number | null) =>
  status !== 'won' || score >= (par ?? Infinity)

export const tallyOf = ({ score, rounds }: Finisher) =>
  `${count(score, 'point')} in ${count(rounds, 'round')}`

/** A daily result to paste into a chat. It names no villain, die or seed. */
export function dailyBoast(day: string, finisher: Finisher, chase?: Chase): string {
  const streak = chase?.streak ?? 0
  return [
    `Dice Club daily run, ${date(day)}: ${finisher.name} scored ${tallyOf(finisher)}`,
    chase?.table === 'practice' ? ' (practice)' : '',
    chase?.table === 'late' ? ' (too late to count)' : '',
    streak > 1 ? `. ${count(streak, 'day')} running!` : '.',
  ].join('')
}
