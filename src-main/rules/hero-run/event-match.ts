import type { DuelTerms } from '#shared/events/event'
import type { RunSetup } from '#shared/hero-run/types'
import { must, ok, refuse } from '#shared/result'
import { LEVELS } from '#shared/tennis/coach'
import type { EventMatch } from '../event-match'
import { numbersOf, turnedRound } from '../events/score-words'
import { typedDuel } from '../events/typed-score'
import { heroCalled } from './heroes'
import { runMinutes } from './length'

function lengthText(roundCap?: number): string {
  if (!roundCap) return 'No cap on rounds'
  return roundCap === 1 ? 'One round' : `Up to ${roundCap} rounds`
}

/** A duel: a Classic race between two, who play the same hero. */
export function eventMatch(terms: DuelTerms): EventMatch<Omit<RunSetup, 'players'>> {
  const { roundCap } = terms
  const hero = heroCalled(terms.hero)
  const heroes = () => [must(hero), must(hero)]
  return {
    check: () => (hero.ok ? ok(undefined) : hero),
    rules: () => ({ heroes: heroes(), roundCap }),
    dice: 'app',
    rated: false,
    levels: LEVELS.slice(-1),
    ratings: null,
    canTie: true,
    minutes: runMinutes({ roundCap }, 2),
    length: lengthText(roundCap),
    withLength: ({ format, formats, roundCap }) =>
      (format ?? formats)
        ? refuse('malformed', 'A duel has only a cap on rounds to change')
        : ok({ ...terms, roundCap }),
    conditions: () => [`Everyone plays ${must(hero).name}`],
    typed: {
      example: '640-515',
      read: typedDuel,
      turn: (text) => turnedRound(text, (score) => numbersOf(score)?.join('-') ?? score),
      write: ({ score }) => score?.join('-'),
      record: () => ({ rules: { heroes: heroes() }, hero: terms.hero }),
    },
  }
}
