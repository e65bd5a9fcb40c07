import type { WinLoss } from '#shared/win-loss'
import type { ViewOf } from '#shared/games'
import type { Margin, MatchStory, Rally } from '#shared/tennis/facts'
import { hasSets, type Side } from '#shared/tennis/types'
import { SHOT_NAMES, sideName } from '#shared/tennis/words'
import { count, list, ordinal } from '#shared/words'
import { briefs } from '../../../ui/format'
import type { IconName } from '../../../ui/icons'

type View = ViewOf<'tennis'>

export interface Line {
  readonly icon: IconName
  readonly text: string
  /** The place in the log from which it can be watched. */
  readonly from?: number
}

/** Anything less is the ordinary to and fro. */
const COMEBACK: Record<Margin['unit'], number> = { points: 2, games: 2, sets: 1 }
const LONG_RALLY = 6
const MOST_MOMENTS = 3
const CALLS = ['0', '15', '30', '40']

const namesIn = ({ seats }: View) => briefs(seats.map(({ name }) => name))
const winnersOf = (view: View) => sideName(namesIn(view), view.board.winner!)

function scoreText({ board }: View, { unit, score: [own, other] }: Margin): string {
  if (unit === 'sets')
    return own === 0 ? `${other === 1 ? 'a set' : 'two sets'} down` : `${own}-${other} in sets`
  if (board.setup.format !== 'game') return `${own}-${other}`
  if (own === other) return own < 3 ? `${CALLS[own]}-all` : 'deuce'
  return `${CALLS[own]}-${CALLS[other]}`
}

function howItEnded(view: View, { last }: Rally): string {
  const { seat, stroke, needs, roll, outcome } = last
  const whose = `${namesIn(view)[seat]}'s`
  if (outcome === 'broke') return `${whose} racket broke`
  if (stroke.draw !== undefined)
    return `${namesIn(view)[seat]} needed ${needs} and spent the ${roll}`
  const name = 'serve' in stroke ? 'serve' : SHOT_NAMES[stroke.shot]
  return `${whose} ${name} needed ${needs} and got ${roll}`
}

function comeback(view: View, { comeback, matchPointsSaved, winner, retired }: MatchStory) {
  const saved = retired ? 0 : matchPointsSaved[winner]
  const points = saved === 1 ? 'a match point' : count(saved, 'match point')
  if (!comeback || comeback.score[1] - comeback.score[0] < COMEBACK[comeback.unit])
    return saved > 0 && `${winnersOf(view)} saved ${points}.`
  return `${winnersOf(view)} came back from ${scoreText(view, comeback)}${saved ? `, saving ${points}` : ''}.`
}

function turningPoint(view: View, { turningPoint: turn, points, winner }: MatchStory): Line {
  if (!turn) {
    const unit = hasSets(view.board.setup.format) ? 'game' : 'point'
    const deed = points[1 - winner] ? `led from the first ${unit} to the last` : 'won every point'
    return { icon: 'flag', text: `${winnersOf(view)} ${deed}.` }
  }
  const { sets, setup } = view.board
  const { games, tiebreak } = sets[turn.set - 1]!
  const isTiebreak = hasSets(setup.format) && tiebreak && turn.score[0] === Math.min(...games)
  const set = sets.length > 1 ? `${ordinal(turn.set)} set` : ''
  const where = isTiebreak
    ? `in the ${set && `${set}'s `}tiebreak`
    : `at ${scoreText(view, turn)}${set && ` in the ${set}`}`
  const text = `It turned ${where}, when ${howItEnded(view, turn.rally)}.`
  return { icon: 'swap', text, from: turn.rally.from }
}

/** The winners' first wins over those across the net, but for a first meeting's. */
function firstWin(view: View): string | false {
  const names = namesIn(view)
  for (const [seat, { records = [] }] of view.earned.entries()) {
    if (seat % 2 !== view.board.winner) continue
    const beaten = records.flatMap((record, other) =>
      other % 2 !== seat % 2 && record?.won === 1 && (record.played > 1 || view.seats[other]!.level)
        ? { name: names[other]!, tries: record.played }
        : [],
    )
    if (beaten.length === 0) continue
    const tries = beaten.length === 1 ? `, at the ${ordinal(beaten[0]!.tries)} try` : ''
    return `${names[seat]}'s first win over ${list(beaten.map(({ name }) => name))}${tries}.`
  }
  return false
}

/** What there is to tell of a finished match, the best of it first. */
export function momentsOf(view: View): Line[] {
  const story = view.board.story!
  const { retired } = view.board
  const { lastRally, longestRally } = story
  const line = (icon: IconName, text: string | false, from?: number) => text && { icon, text, from }
  const broke = retired === null && lastRally?.last.outcome === 'broke'
  const turnedLast = story.turningPoint?.rally.from === lastRally?.from
  return [
    line('flag', retired !== null && `${namesIn(view)[retired]} retired.`),
    line('up', comeback(view, story)),
    line('bolt', broke && `${howItEnded(view, lastRally)} on match point.`, lastRally?.from),
    line('star', firstWin(view)),
    retired === null && !(broke && turnedLast) && turningPoint(view, story),
    longestRally &&
      longestRally.shots >= LONG_RALLY &&
      line('wave', `The longest rally went to ${longestRally.shots} shots.`, longestRally.from),
  ]
    .filter((each) => !!each)
    .slice(0, MOST_MOMENTS)
}

function headToHead(own: string, other: string, { played, won, lost }: WinLoss): string {
  if (played === 1) return `That was the first meeting of ${own} and ${other}.`
  if (won === lost) return `${own} and ${other} are level at ${won}-${lost}, head to head.`
  const [leader, trailer] = won > lost ? [own, other] : [other, own]
  return `${leader} leads ${trailer} ${Math.max(won, lost)}-${Math.min(won, lost)}, head to head.`
}

function recordLine(view: View): string | undefined {
  const names = namesIn(view)
  const winner: Side = view.board.winner!
  if (view.mode === 'doubles') {
    const together = view.earned[winner]?.records?.[winner + 2]
    if (!together) return undefined
    return together.won === 1
      ? `A first win together for ${winnersOf(view)}.`
      : `${winnersOf(view)} have won ${together.won} of ${together.played} together.`
  }
  // A computer keeps no records of its own.
  const seat = view.earned[winner]?.records ? winner : 1 - winner
  const record = view.earned[seat]?.records?.[1 - seat]
  return record ? headToHead(names[seat]!, names[1 - seat]!, record) : undefined
}

function climbLine(view: View): string | undefined {
  const climbers = view.earned
    .flatMap(({ ratingRank: rank }, seat) =>
      rank && seat % 2 === view.board.winner && rank.now < (rank.before ?? Infinity)
        ? { ...rank, name: namesIn(view)[seat] }
        : [],
    )
    .sort((a, b) => a.now - b.now)
  if (!climbers[0]) return undefined
  const { name, now, before } = climbers[0]
  const table = `the ${view.mode} ratings`
  if (climbers[1]?.now === now)
    return `${winnersOf(view)} share ${now === 1 ? 'the top of' : `${ordinal(now)} place in`} ${table}.`
  if (now === 1) return `${name} goes top of ${table}.`
  return `${name} ${before ? 'climbs to' : 'comes in at'} ${ordinal(now)} in ${table}.`
}

/** What the result has changed. */
export function changesOf(view: View): Line[] {
  const [record, climb] = [recordLine(view), climbLine(view)]
  return [
    ...(record ? [{ icon: 'people', text: record } as const] : []),
    ...(climb ? [{ icon: 'podium', text: climb } as const] : []),
  ]
}

/** The trophy that someone at the table has come nearest to. */
export function nextTry(view: View) {
  return view.earned
    .flatMap(({ next }, seat) => (next ? { ...next, who: namesIn(view)[seat]! } : []))
    .sort((a, b) => b.reached / b.goal - a.reached / a.goal)[0]
}
