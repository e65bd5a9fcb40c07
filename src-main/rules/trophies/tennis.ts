import { LEVELS } from '#shared/tennis/coach'
import type { MatchFacts } from '#shared/tennis/facts'
import { hasSets, type Side } from '#shared/tennis/types'
import { longestRun } from '../longest-run'
import type { Played } from '../played'
import { factsOf } from '../tennis/facts'
import type { Match } from '../tennis/match'
import { hasKits, rulebookOf } from '../tennis/rule-sets'
import { otherSide, sideOf } from '../tennis/score'
import { TOUR } from '../tennis/tour/rivals'
import type { Occasion, TrophyRule } from './trophy'

interface Reading extends Pick<Match, 'setup' | 'score'> {
  readonly facts: MatchFacts
  readonly seat: number
  readonly side: Side
  /** On the court: being handed a match is no feat. */
  readonly won: boolean
  readonly partner: Occasion['seats'][number] | undefined
  readonly opponents: Occasion['seats']
}

export function readMatch({ state, cues }: Played<'tennis'>, { seats }: Occasion): Reading[] {
  const facts = factsOf(state, cues)
  return seats.map((_, seat) => ({
    setup: state.setup,
    score: state.score,
    facts,
    seat,
    side: sideOf(seat),
    won: facts.winner === sideOf(seat) && !facts.retired,
    partner: seats.find((_, other) => other !== seat && sideOf(other) === sideOf(seat)),
    opponents: seats.filter((_, other) => sideOf(other) !== sideOf(seat)),
  }))
}

function averageRoll({ seats }: MatchFacts, side: Side): number {
  const rolls = seats.flatMap(({ rolls }, seat) => (sideOf(seat) === side ? rolls : []))
  return rolls.reduce((sum, roll) => sum + roll, 0) / rolls.length
}

export const TENNIS_TROPHIES: readonly TrophyRule<Reading>[] = [
  {
    id: 'marathon',
    name: 'Marathon',
    text: 'Play a rally of 15 shots, rolling for each.',
    goal: 15,
    // With held dice, a rally that long is an everyday one.
    figure: ({ facts, setup }) => (setup.held ? null : (facts.longestRally?.shots ?? 0)),
    told: (shots) => `A rally of ${shots} shots`,
  },
  {
    id: 'houdini',
    name: 'Great Escape',
    text: 'Save three match points, and win.',
    goal: 3,
    figure: ({ facts, side, won }) => (won ? facts.matchPointsSaved[side] : 0),
    told: (saved) => `Saved ${saved} match points, and won`,
  },
  {
    id: 'comeback',
    name: 'Long Way Back',
    text: 'Win a set from three games down, and then the match.',
    goal: 3,
    figure: ({ facts, setup, won }) => (hasSets(setup.format) ? (won ? facts.gamesDown : 0) : null),
    told: (games) => `Won from ${games} games down`,
  },
  {
    id: 'bagel',
    name: 'Bagel',
    text: 'Win a set without losing a game.',
    goal: 4,
    figure({ setup, score, side }) {
      const toLove = score.sets.find(({ games }) => games[otherSide(side)] === 0)
      return hasSets(setup.format) ? (toLove?.games[side] ?? 0) : null
    },
    told: (games) => `Won a set ${games}-0`,
  },
  {
    id: 'on-fire',
    name: 'On Fire',
    text: 'Win ten points running.',
    goal: 10,
    figure: ({ facts, setup, side }) => (hasSets(setup.format) ? facts.longestRun[side] : null),
    told: (points) => `Won ${points} points running`,
  },
  {
    id: 'nerves',
    name: 'Nerves of Steel',
    text: 'Win a tiebreak that goes to 10-8 or beyond.',
    goal: 10,
    figure({ setup, score, side }) {
      const won = score.sets.filter(({ games }) => games[side] > games[otherSide(side)])
      const points = won.map(({ tiebreak }) => tiebreak?.[side] ?? 0)
      return setup.format === 'game' ? null : Math.max(0, ...points)
    },
    told: (points) => `Won a tiebreak ${points}-${points - 2}`,
  },
  {
    id: 'hat-trick',
    name: 'Hat Trick',
    text: 'Roll three natural 20s running.',
    unsought: true,
    goal: 3,
    figure: ({ facts, seat }) => longestRun(facts.seats[seat]!.rolls, (roll) => roll === 20),
    told: (twenties) => `Rolled ${twenties} natural 20s running`,
  },
  {
    id: 'long-shot',
    name: 'Long Shot',
    text: 'Land a shot that only a natural 20 could make.',
    unsought: true,
    goal: 20,
    figure({ facts, setup, seat }) {
      const landed = facts.seats[seat]!.strokes.filter(({ outcome }) => outcome === 'in')
      // A held die is seen before it is spent, so it takes no nerve.
      return setup.held ? null : landed.reduce((most, { needs }) => Math.max(most, needs), 0)
    },
    told: (needs) => `Needed a ${needs}, and rolled it`,
  },
  {
    id: 'no-luck',
    name: 'Who Needs Luck?',
    text: 'Win a set or more while rolling a pip lower on average than the other side.',
    unsought: true,
    goal: 1,
    figure({ facts, setup, side, won }) {
      if (!hasSets(setup.format)) return null
      return won ? averageRoll(facts, otherSide(side)) - averageRoll(facts, side) : 0
    },
    told: (pips) => `Won while rolling ${pips.toFixed(1)} lower on average`,
  },
  {
    id: 'last-straw',
    name: 'Last Straw',
    text: 'Break three rackets in a match, the last of them to lose it.',
    unsought: true,
    goal: 3,
    figure({ facts, setup, seat }) {
      if (!hasKits(rulebookOf(setup))) return null
      const last = facts.retired ? undefined : facts.lastRally?.last
      return last?.seat === seat && last.outcome === 'broke' ? facts.seats[seat]!.racketsBroken : 0
    },
    told: (rackets) => `Broke ${rackets} rackets, the last on match point`,
  },
  {
    id: 'just-enough',
    name: 'Just Enough',
    text: 'With held dice, land seven strokes running with exactly the number needed.',
    goal: 7,
    figure: ({ facts, setup, seat }) =>
      setup.held
        ? longestRun(
            facts.seats[seat]!.strokes,
            ({ outcome, roll, needs }) => outcome === 'in' && roll === needs,
          )
        : null,
    told: (strokes) => `${strokes} strokes running with nothing to spare`,
  },
  {
    id: 'butterfly',
    name: 'Social Butterfly',
    text: 'Win at doubles with five different players as your partner.',
    goal: 5,
    parts({ partner, won }) {
      if (!partner) return null
      return won && partner.playerId !== null ? [String(partner.playerId)] : []
    },
    told: (partners) => `Won with ${partners} different partners`,
  },
  {
    id: 'giant-killer',
    name: 'Giant Killer',
    text: 'Beat the Champion at singles, over a set or more.',
    goal: 1,
    figure({ setup, score, partner, opponents, won }) {
      if (partner || !opponents[0]!.level || opponents[0]!.rival) return null
      return won && opponents[0]!.level === 'champion' && hasSets(setup.format)
        ? score.sets.length
        : 0
    },
    told: (sets) =>
      sets === 1 ? 'Took a set off the Champion' : `Beat the Champion in ${sets} sets`,
  },
  {
    id: 'clean-sweep',
    name: 'Clean Sweep',
    text: 'Beat each level of computer at singles.',
    goal: LEVELS.length,
    parts({ partner, opponents, won }) {
      const { level, rival } = opponents[0]!
      if (partner || !level || rival) return null
      return won ? [level] : []
    },
    told: (levels) => `Beat all ${levels} levels`,
  },
  {
    id: 'grand-tour',
    name: 'Grand Tour',
    text: 'Beat every rival on the Tour, alone or as a pair.',
    goal: TOUR.length,
    parts({ opponents, won }) {
      const { rival } = opponents[0]!
      if (!rival) return null
      return won ? [rival] : []
    },
    told: (rivals) => `Beat all ${rivals} rivals`,
  },
]
