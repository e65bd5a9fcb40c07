import type { RunCue, Term } from '#shared/hero-run/types'
import { actOf, ACTS } from '../../../src-main/rules/hero-run/adventure/second/acts'
import type { RunStep } from '../../../src-main/rules/hero-run/run'

/** What the balance table needs of one run. */
export function readRun(steps: readonly RunStep[]) {
  const { status, score, rounds } = steps.at(-1)!.state.seats[0]!
  const lastAct = steps.find(({ state }) => actOf(state.round) === ACTS.length - 1)
  const packOf = ({ state }: RunStep) =>
    state.seats[0]!.relics.map(({ id, upgraded }) => `${id} ${upgraded}`).join()
  return {
    won: status === 'won',
    score,
    rounds,
    moves: steps.length - 1,
    shown: new Set(steps.flatMap(shownIn)),
    /** A relic was gained, swapped or upgraded in the last act. */
    rebuilt: lastAct !== undefined && packOf(lastAct) !== packOf(steps.at(-1)!),
    fights: steps.flatMap(({ cues: [cue], state: { seats } }) =>
      cue?.type === 'round-ended' ? fightIn(cue, seats[0]!.met.at(-1)!.villain) : [],
    ),
  }
}

export type Reading = ReturnType<typeof readRun>

const fightIn = (
  { round, damage }: RunCue & { type: 'round-ended' },
  { id, grade }: { id: string; grade?: string },
) => ({
  act: actOf(round),
  id,
  grade,
  damage,
})

/** Every relic, villain, boss and encounter that a step puts on a card. */
function shownIn({ entry: { map, stop } }: RunStep): string[] {
  const relics = (terms: readonly Term[] = []) =>
    terms.flatMap((term) => ('relic' in term ? `relic ${term.relic.id}` : []))
  const villains = map
    ? [map.boss, ...map.steps.flat().flatMap(({ villain }) => villain ?? [])]
    : []
  const encounters = ACTS.flatMap((act) => act.encounters).filter((id) => id === stop?.id)
  return [
    ...villains.map(({ id }) => `villain ${id}`),
    ...encounters.map((id) => `encounter ${id}`),
    ...(stop?.choices ?? []).flatMap(({ terms, wager }) => [
      ...relics(terms),
      ...relics(wager?.win),
    ]),
  ]
}
