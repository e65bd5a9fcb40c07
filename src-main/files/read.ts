import { readFileSync, statSync } from 'node:fs'
import { z } from 'zod'
import { MOST_FILE_BYTES, TOO_LARGE } from '#shared/files'
import { GAME_KINDS, type GameKind } from '#shared/games'
import { keptName, nameKey } from '#shared/names'
import { Refused, must } from '#shared/result'
import { LEVELS } from '#shared/tennis/coach'
import { GAMES } from '../rules/games'
import { playEntry, playThrough, type Played } from '../rules/played'
import { badFile, placed } from './bad-file'
import { readEnvelope, type Envelope } from './envelope'
import { readerOf } from './fields'
import type { Items } from './json'
import { fieldsAfter, foundIn, without } from './versions'

/** A record whose every move has been checked. */
export interface GameRecord {
  readonly about: Omit<Envelope, 'setup' | 'moves' | 'position'>
  readonly played: Played
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'that is a folder, not a file',
  EACCES: 'you do not have permission to read the file',
}

export function readBytes(path: string): Uint8Array {
  try {
    if (statSync(path).size <= MOST_FILE_BYTES) return readFileSync(path)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw badFile(`${path}: ${CAUSES[code] ?? message}`)
  }
  throw badFile(TOO_LARGE)
}

/** A refusal that already names its move, and wants only the record's number in front. */
class BadMove extends Refused {}

/** Hands each of a file's records to `take`, adding the place to any refusal. */
export function eachRecord(
  records: Items,
  take: (envelope: Envelope, index: number) => void,
): void {
  for (let index = 0; index < records.length; index++) {
    const record = records.at(index)
    try {
      take(readEnvelope(record), index)
    } catch (error) {
      throw error instanceof BadMove
        ? badFile(`record ${index + 1}, ${error.message}`)
        : placed(`record ${index + 1}`, error)
    }
  }
}

const readMoves = readerOf(z.array(z.unknown()), 'moves')

const readersFor = <Kind extends GameKind>(kind: Kind) => ({
  setup: readerOf(GAMES[kind].setup, 'setup'),
  entry: readerOf(GAMES[kind].entry),
})

const READERS = Object.fromEntries(GAME_KINDS.map((kind) => [kind, readersFor(kind)])) as {
  [Kind in GameKind]: ReturnType<typeof readersFor<Kind>>
}

export function checkRecord({ setup, moves, position, ...about }: Envelope): GameRecord {
  if (position !== undefined && setup === undefined)
    throw badFile('it is a position to advise on, not a game')
  const later = fieldsAfter(about.game, about.version)
  const played = startOf(about.game, without(setup, later))
  checkSeats(about, played.setup.players)
  readMoves(moves).forEach((move, index) => {
    try {
      playEntry(played, READERS[played.kind].entry(without(move, later)))
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      const [ignored] = foundIn(setup, later)
      const hint = ignored
        ? ` ("${ignored}" counts only with "version": ${GAMES[about.game].file.laterFields[ignored]})`
        : ''
      throw new BadMove('bad-file', `move ${index + 1}: ${error.message}${hint}`)
    }
  })
  return { about, played }
}

function startOf<Kind extends GameKind>(kind: Kind, input: unknown): Played<Kind> {
  const setup = READERS[kind].setup(input)
  return playThrough(
    kind,
    { ...setup, players: setup.players.map((name) => must(keptName(name))) },
    [],
  )
}

function checkSeats({ seats }: GameRecord['about'], names: readonly string[]): void {
  if (seats && seats.length !== names.length)
    throw badFile('"seats" must have an entry for each player')
  const players = names.filter((_, seat) => (seats?.[seat]?.kind ?? 'player') === 'player')
  const twice = players.find(
    (name, index) => players.findIndex((other) => nameKey(other) === nameKey(name)) < index,
  )
  if (twice) throw badFile(`${twice} cannot take two seats`)
}

/** Who sat in each of a record's seats. A file that does not say holds players. */
export function sittersOf({ about, played }: GameRecord) {
  return played.setup.players.map((name, seat) => {
    const { kind = 'player', level = LEVELS[0], rival } = about.seats?.[seat] ?? {}
    const computer = kind === 'computer'
    return {
      name,
      isPlayer: kind === 'player',
      level: computer ? level : null,
      rival: computer && played.kind === 'tennis' ? rival : undefined,
    }
  })
}
