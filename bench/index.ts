import { availableParallelism, cpus, totalmem } from 'node:os'
import { count, type Row, type Section } from './figures'
import { animation } from './sections/animation'
import { bulk } from './sections/bulk'
import { events } from './sections/events'
import { keys } from './sections/keys'
import { launch } from './sections/launch'
import { lists } from './sections/lists'
import { memory } from './sections/memory'
import { moves } from './sections/moves'
import { coach, rules } from './sections/searches'
import { size } from './sections/size'

const SECTIONS: Record<string, Section> = {
  launch,
  memory,
  moves,
  animation,
  keys,
  rules,
  coach,
  lists,
  events,
  bulk,
  size,
}

const printLine = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`)

function printRow({ what, measured, baseline = '', target }: Row): void {
  printLine(
    what,
    measured,
    baseline,
    target?.[0] ?? '',
    !target ? '' : target[1] ? 'met' : '**missed**',
  )
}

/** The table goes to standard output, and everything else to standard error. */
async function run(names: readonly string[]): Promise<void> {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${count(totalmem() / 2 ** 30)} GiB`
  console.log(
    `Electron ${process.env.ELECTRON_VERSION} on ${process.platform} ${process.arch}; ${machine}.\n`,
  )
  printLine('What', 'Measured', 'Baseline', 'Target', 'Result')
  printLine(...Array<string>(5).fill('---'))
  const took: string[] = []
  for (const name of names) {
    const start = performance.now()
    for await (const row of SECTIONS[name]!()) printRow(row)
    took.push(`${name} ${count((performance.now() - start) / 1000)} s`)
  }
  console.error(`\nTook: ${took.join(', ')}.`)
}

const asked = process.argv.slice(2)
const known = Object.keys(SECTIONS)
if (asked.every((name) => known.includes(name))) {
  void run(asked.length > 0 ? asked : known)
} else {
  console.error(`Usage: npm run bench -- [${known.join('] [')}]`)
  process.exitCode = 1
}
