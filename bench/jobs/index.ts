import { fillLargeEvents } from './fill-events'
import { fillClub } from './fill-club'
import { adventureHints, heldHints, runHints, tennisHints, tennisRules } from './searches'

const jobs = {
  fillClub,
  fillLargeEvents,
  tennisRules,
  tennisHints,
  heldHints,
  runHints,
  adventureHints,
}

export type Jobs = typeof jobs

const [name, input] = process.argv.slice(2) as [keyof Jobs, string]
const work = jobs[name] as (...input: unknown[]) => unknown
void Promise.resolve(work(...JSON.parse(input))).then((answer) =>
  console.log(JSON.stringify(answer)),
)
