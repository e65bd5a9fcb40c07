import type { GameKind } from '#shared/games'
import { Refused } from '#shared/result'
import type { Envelope } from '../files/envelope'
import { itemsIn } from '../files/json'
import { checkRecord, eachRecord, readBytes } from '../files/read'
import { GAMES } from '../rules/games'
import type { Played } from '../rules/played'
import { adviceOn } from './advise'

const USAGE = `Usage: dice-club [COMMAND FILE]

With no command, opens the app.

  replay FILE   check every move, and print where each game stands
  advise FILE   print the best moves in an unfinished game, or for a Hero Run position
`

const standingOf = <Kind extends GameKind>({ kind, state }: Played<Kind>) =>
  GAMES[kind].standing(state)

const COMMANDS = new Map<string, (envelope: Envelope) => object>([
  ['replay', (envelope) => standingOf(checkRecord(envelope).played)],
  ['advise', adviceOn],
])

/** A file with a bad record anywhere in it gives no output at all. */
export function runCommand([name = '', ...files]: readonly string[]) {
  if (['help', '--help', '-h'].includes(name)) return { status: 0, output: USAGE, complaint: '' }
  const command = COMMANDS.get(name)
  if (!command || files.length !== 1) {
    const cause = command
      ? `${name} takes one file.\n\n`
      : name && `There is no command "${name}".\n\n`
    return { status: 1, output: '', complaint: cause + USAGE }
  }
  try {
    let output = ''
    eachRecord(
      itemsIn(readBytes(files[0]!)),
      (envelope) => (output += `${JSON.stringify(command(envelope))}\n`),
    )
    return { status: 0, output, complaint: '' }
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    return { status: 1, output: '', complaint: `${error.message}\n` }
  }
}
