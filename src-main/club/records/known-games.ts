import { nameKey } from '#shared/names'
import { beginsWith, contentOf } from '../../rules/content'
import { unfinishedIds } from '../../store/games/games'
import { idsWithFileId, idsWithFingerprint } from '../../store/games/imports'
import type { Store } from '../../store/store'
import { hashOf } from '../play/results'
import { gameById, logOf } from '../play/loaded-games'

/** What tells one game from another. */
export interface Identity {
  /** Its id in files. A record with none gets one from its content and its players. */
  readonly fileId: string
  readonly fingerprint: string
  readonly moves: number
  readonly over: boolean
  /** The keys of its players' names, by seat. */
  readonly names: readonly string[]
}

/** A game that the club has, or that is in the files being read. */
export interface Copy extends Identity {
  /** It is long, and wanted only where a game is unfinished, so it is fetched when asked for. */
  readonly content: () => string
  /** Its id in the club, once it is there. */
  readonly game?: number
  /** The names that it began with. */
  readonly firstNames?: readonly string[]
  /** An event's game or a daily attempt counts for something, so no file may play it on. */
  readonly reserved?: boolean
}

/** A UUID, or the hash that a record with no id is given. No two games share one by chance. */
const APP_MADE_ID = /^([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\w-]{43})$/
/** Nor do two games share this many moves, dice and all. No match is played out in fewer. */
const TELLING_MOVES = 4

/**
 * Of two whose moves agree. Names change, so they are asked only where nothing else can tell: there
 * is no id in common, or it is one like "1" and the game has hardly begun.
 */
function isSameGame(copy: Copy, { fileId, moves, names }: Identity): boolean {
  const telling = APP_MADE_ID.test(fileId) || Math.min(moves, copy.moves) >= TELLING_MOVES
  if (fileId === copy.fileId && telling) return true
  return names.every((name, seat) => name === copy.names[seat] || name === copy.firstNames?.[seat])
}

/** Finds the copy of a record's game. It is indexed, because a program may give every game one id. */
export class KnownGames {
  readonly #index = new Map<string, Set<Copy>>()
  readonly #loaded = new Set<number>()
  readonly #idsLoaded = new Set<string>()
  readonly #contents = new WeakMap<Copy['content'], string>()
  #unfinishedLoaded = false

  constructor(private readonly store: Store) {}

  /** A copy that has all of the record's moves if there is one, or else one that it goes on from. */
  copyOf(record: Copy, hasOwnId: boolean): Copy | undefined {
    const { fileId, fingerprint, over } = record
    const find = (key: string, fits: (copy: Copy) => boolean = () => true) => {
      for (const copy of this.#index.get(key) ?? [])
        if (fits(copy) && isSameGame(copy, record)) return copy
      return undefined
    }

    if (!this.#idsLoaded.has(fileId)) this.#load(idsWithFileId(this.store, fileId))
    this.#idsLoaded.add(fileId)
    if (!hasOwnId) this.#loadAlike(record)
    return (
      find(`exactly ${fingerprint} ${fileId}`) ??
      (hasOwnId ? undefined : find(`content ${fingerprint}`)) ??
      (over ? undefined : find(`id ${fileId}`, (copy) => this.#beginsWith(copy, record))) ??
      find(`unfinished ${fileId}`, (copy) => this.#beginsWith(record, copy))
    )
  }

  /** Whether any game has an id that `copyOf` has been asked about. */
  hasId(fileId: string): boolean {
    return this.#index.has(`id ${fileId}`)
  }

  add(copy: Copy, inPlaceOf?: Copy): void {
    if (inPlaceOf) for (const key of keysOf(inPlaceOf)) this.#index.get(key)!.delete(inPlaceOf)
    if (copy.game !== undefined) this.#loaded.add(copy.game)
    for (const key of keysOf(copy))
      this.#index.set(key, (this.#index.get(key) ?? new Set()).add(copy))
  }

  #beginsWith(copy: Copy, start: Copy): boolean {
    return copy.moves >= start.moves && beginsWith(this.#contentOf(copy), this.#contentOf(start))
  }

  #contentOf({ content }: Copy): string {
    if (!this.#contents.has(content)) this.#contents.set(content, content())
    return this.#contents.get(content)!
  }

  /** Only a finished game has its fingerprint stored. */
  #loadAlike({ fingerprint, over }: Identity): void {
    if (over) return this.#load(idsWithFingerprint(this.store, fingerprint))
    if (!this.#unfinishedLoaded) this.#load(unfinishedIds(this.store))
    this.#unfinishedLoaded = true
  }

  #load(ids: readonly number[]): void {
    for (const id of ids) if (!this.#loaded.has(id)) this.add(storedCopy(this.store, id))
  }
}

const keysOf = ({ fileId, fingerprint, over }: Identity) => [
  `id ${fileId}`,
  `content ${fingerprint}`,
  `exactly ${fingerprint} ${fileId}`,
  ...(over ? [] : [`unfinished ${fileId}`]),
]

function storedCopy(store: Store, id: number): Copy {
  const { fileId, kind, setup, seats, resultNo, eventId, daily, imported } = gameById(store, id)
  const entries = logOf(store, id)
  return {
    game: id,
    fileId,
    content: () => contentOf({ kind, setup, entries: logOf(store, id) }),
    fingerprint: hashOf(contentOf({ kind, setup, entries })),
    moves: entries.length,
    over: resultNo !== null,
    names: seats.map(({ name }) => nameKey(name)),
    firstNames: setup.players.map(nameKey),
    reserved: eventId !== null || (daily !== null && !imported),
  }
}
