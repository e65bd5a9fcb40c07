import { randomUUID } from 'node:crypto'
import { sittersOf, type GameRecord } from '../../files/read'
import { seededDice } from '../../rules/dice'
import { GAMES } from '../../rules/games'
import { scoreToKeep } from '../../rules/kept-score'
import { takesRealDice } from '../../rules/played'
import { advanceGame } from '../../store/games/games'
import { markImported, setFileId } from '../../store/games/imports'
import { appendEntries, dropEntriesFrom } from '../../store/games/logs'
import { insertPlayer, playerCalled } from '../../store/players'
import type { InTransaction, WithEntropy } from '../context'
import { storeGame } from '../play/new-game'
import { enterResult } from '../play/results'
import type { Identity } from './known-games'

type Importing = InTransaction & WithEntropy

/** A game that stopped part-way can be carried on here, with dice of its own. */
function termsOf(club: Importing, record: GameRecord, over: boolean) {
  const { about, played } = record
  const people = sittersOf(record).every(({ level }) => !level)
  const dice = about.dice === 'real' && takesRealDice(played) && people ? 'real' : 'app'
  const { generator, seed } = GAMES[played.kind].newChance(seededDice(club.entropy()), dice)
  return {
    dice,
    generator: over ? null : generator,
    seed: over ? seed && (about.seed ?? null) : seed,
    chosenSeed: about.chosenSeed ?? false,
    assisted: about.assisted ?? false,
    voided: over && (about.voided ?? false),
  } as const
}

function storeLog(club: Importing, id: number, record: GameRecord, identity: Identity): void {
  const { about, played } = record
  if (!identity.over) return appendEntries(club.store, id, 0, played.entries)
  const at = about.endedAt ?? about.startedAt ?? club.now()
  enterResult(club.store, id, played, at, identity.fingerprint)
}

/** Returns the new game's id. */
export function addRecord(
  club: Importing,
  record: GameRecord,
  identity: Identity,
  idIsTaken: boolean,
): number {
  const { store } = club
  const { about, played } = record
  const seats = sittersOf(record).map(({ name, isPlayer, level, rival }) => {
    const player = isPlayer ? (playerCalled(store, name) ?? insertPlayer(store, name)) : undefined
    return { name, level, rival, playerId: player?.id ?? null }
  })
  const id = storeGame(club, played, seats, {
    ...termsOf(club, record, identity.over),
    uid: idIsTaken ? randomUUID() : identity.fileId,
    imported: true,
    daily: about.daily ?? null,
    startedAt: about.startedAt ?? null,
  })
  if (idIsTaken) setFileId(store, id, identity.fileId)
  storeLog(club, id, record, identity)
  return id
}

/** Gives an unfinished game the rest of its moves. From then on it counts as imported. */
export function bringUpToDate(
  club: Importing,
  id: number,
  record: GameRecord,
  identity: Identity,
): void {
  const terms = termsOf(club, record, identity.over)
  markImported(club.store, id, terms)
  advanceGame(club.store, id, scoreToKeep(record.played), terms.generator)
  dropEntriesFrom(club.store, id, 0)
  storeLog(club, id, record, identity)
}
