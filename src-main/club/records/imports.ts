import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import type { Imported } from '#shared/files'
import type { GameInfo } from '#shared/games'
import { withLooks } from '#shared/looks'
import { nameKey } from '#shared/names'
import { Refused } from '#shared/result'
import type { InTransaction } from '../context'
import { badFile } from '../../files/json'
import { checkRecord, eachRecord, readBytes, sittersOf, type GameRecord } from '../../files/read'
import { GAMES } from '../../rules/games'
import { outcomeOf, seatToPlay, summaryOf, takesRealDice } from '../../rules/played'
import { storeGame } from '../play/new-game'
import { enterResult, fingerprintOf } from '../play/results'
import { gameById } from '../play/tables'
import { seededDice } from '../../rules/dice'
import { hasUid, idsWithFingerprint } from '../../store/history'
import { appendEntries } from '../../store/logs'
import { insertPlayer, playerCalled } from '../../store/players'
import type { Store } from '../../store/store'

/** A file that was chosen, or one that was dropped on the window. */
export type Source =
  { readonly path: string } | { readonly name: string; readonly bytes: Uint8Array }

export const nameOf = (source: Source) => ('path' in source ? basename(source.path) : source.name)

const MOST_TO_WATCH = 50

function eachGame(
  sources: readonly Source[],
  onProgress: (done: number) => void,
  take: (record: GameRecord) => void,
): void {
  sources.forEach((source, index) => {
    try {
      eachRecord('path' in source ? readBytes(source.path) : source.bytes, (envelope, done) => {
        take(checkRecord(envelope))
        onProgress((index + done) / sources.length)
      })
    } catch (error) {
      throw error instanceof Refused && sources.length > 1
        ? badFile(`${nameOf(source)}: ${error.message}`)
        : error
    }
  })
}

const keysOf = (names: readonly string[]) => JSON.stringify(names.map(nameKey))

/** A record's id, or for one with none an id made from its content; and whether the club has it. */
function identify(store: Store, { about, played }: GameRecord): { uid: string; known: boolean } {
  if (about.id) return { uid: about.id, known: hasUid(store, about.id) }
  const fingerprint = fingerprintOf(played)
  const names = keysOf(played.setup.players)
  const uid = createHash('sha256')
    .update(fingerprint + names)
    .digest('base64url')
  const samePlayers = (id: number) =>
    keysOf(gameById(store, id).seats.map(({ name }) => name)) === names
  return {
    uid,
    known: hasUid(store, uid) || idsWithFingerprint(store, fingerprint).some(samePlayers),
  }
}

/** Checks every move in some files, changing nothing. */
export function checkFiles(
  store: Store,
  sources: readonly Source[],
  onProgress: (done: number) => void,
) {
  const records: GameRecord[] = []
  const fresh = new Set<string>()
  let count = 0
  eachGame(sources, onProgress, (record) => {
    const { uid, known } = identify(store, record)
    if (!known) fresh.add(uid)
    if (count++ < MOST_TO_WATCH) records.push(record)
  })
  return { count, fresh: fresh.size, records }
}

/** Adds every game that the club does not have, or, if any record is bad, none. */
export function importFiles(
  store: Store,
  { sources, now, entropy }: { sources: readonly Source[]; now: number; entropy: string },
  onProgress: (done: number) => void,
): Imported {
  const counts = { added: 0, known: 0 }
  store.transaction((store) =>
    eachGame(sources, onProgress, (record) => {
      const { uid, known } = identify(store, record)
      counts[known ? 'known' : 'added']++
      if (!known) addGame({ store, now: () => now }, record, uid, `${entropy} ${counts.added}`)
    }),
  )
  return counts
}

function addGame(club: InTransaction, record: GameRecord, uid: string, entropy: string): void {
  const { store } = club
  const { about, played } = record
  if (GAMES[played.kind].opening && played.entries.length === 0)
    throw badFile('the run has no first round')
  const seats = sittersOf(record).map(({ name, isPlayer, level }) => {
    const player = isPlayer ? (playerCalled(store, name) ?? insertPlayer(store, name)) : undefined
    return { name, level, playerId: player?.id ?? null }
  })

  // A game that stopped part-way can be carried on here, with dice of its own.
  const over = seatToPlay(played) === null
  const real = about.dice === 'real' && takesRealDice(played) && seats.every(({ level }) => !level)
  const dice = real ? 'real' : 'app'
  const chance = GAMES[played.kind].newChance(seededDice(entropy), dice)
  const id = storeGame(club, played, seats, {
    uid,
    imported: true,
    dice,
    ...(over ? { seed: chance.seed && (about.seed ?? null) } : chance),
    chosenSeed: about.chosenSeed ?? false,
    daily: about.daily ?? null,
    assisted: about.assisted ?? false,
    voided: over && (about.voided ?? false),
    startedAt: about.startedAt ?? null,
  })
  if (over) enterResult(store, id, played, about.endedAt ?? about.startedAt ?? club.now())
  else appendEntries(store, id, 0, played.entries)
}

/** A record in an opened file, described like a game of the club's. Its id is its place in the list. */
export function infoOfRecord(record: GameRecord, id: number): GameInfo {
  const { about, played } = record
  const outcome = seatToPlay(played) === null ? outcomeOf(played) : undefined
  const seats = withLooks(sittersOf(record)).map(({ name, level, look }, seat) => {
    const { place = null, gaveUp = false, run } = outcome?.[seat] ?? {}
    return {
      name,
      level,
      look,
      playerId: null,
      place,
      gaveUp,
      hero: null,
      score: null,
      rounds: null,
      ...run,
    }
  })
  const { dice = 'app', assisted = false, voided = false, chosenSeed = false } = about
  const { seed = null, daily = null, startedAt = null, endedAt = null } = about
  return {
    ...{
      id,
      seats,
      kind: played.kind,
      mode: GAMES[played.kind].mode(played.setup as never),
      summary: summaryOf(played),
    },
    ...{
      dice,
      assisted,
      voided,
      chosenSeed,
      seed,
      daily,
      startedAt,
      endedAt,
      over: outcome !== undefined,
    },
    ...{ position: 0, rated: false, imported: false, lesson: false, sealed: false, event: null },
  }
}
