import { HERO_IDS } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { RULE_SETS, SHOTS, type Format, type Stroke } from '#shared/tennis/types'
import { addStep, playThrough, type Played } from '../../src-main/rules/played'
import { heroOf } from '../../src-main/rules/hero-run/heroes'
import { newSeed } from '../../src-main/rules/hero-run/seeds'
import { playOut } from '../../src-main/rules/hero-run/simulated/play-out'
import { sensible } from '../../src-main/rules/hero-run/simulated/players'
import { pick, type Dice } from '../../src-main/rules/dice'
import { apply, toPlay, type Match } from '../../src-main/rules/tennis/match'

export const namesFor = (seats: number) =>
  Array.from({ length: seats }, (_, seat) => `Seat ${seat + 1}`)

/** Any modest serve or any shot: legal in every position, and no work to choose. */
export function anyStroke(match: Match, dice: Dice): Stroke {
  if (!match.ball) return { serve: 4 + dice.roll(4) }
  const shot = pick(dice, SHOTS)
  if (match.setup.players.length === 2) return { shot }
  return { shot, aim: (toPlay(match)! + pick(dice, [1, 3])) % 4 }
}

export function playedMatch(seats: number, format: Format, dice: Dice): Played<'tennis'> {
  const played = playThrough(
    'tennis',
    { format, rules: pick(dice, RULE_SETS), players: namesFor(seats) },
    [],
  )
  while (toPlay(played.state) !== null)
    addStep(played, must(apply(played.state, anyStroke(played.state, dice), dice)))
  return played
}

export function playedRun(seats: number, dice: Dice): Played<'hero-run'> {
  const players = namesFor(seats)
  const played = playThrough(
    'hero-run',
    { players, heroes: players.map(() => heroOf(pick(dice, HERO_IDS))) },
    [],
  )
  playOut(played.setup, newSeed(dice), sensible, (step) => addStep(played, step))
  return played
}
