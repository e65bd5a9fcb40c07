import { randomUUID } from 'node:crypto'
import { dayOf } from '#shared/days'
import { seededDice } from '../../rules/dice'
import { GAMES } from '../../rules/games'
import { advanceGame } from '../../store/games/games'
import { insertImported, markImported } from '../../store/games/imports'
import { appendEntries, closeLog, dropEntriesFrom, type Ending } from '../../store/games/logs'
import { insertPlayer, playerCalled } from '../../store/players'
import type { Sums } from '../../store/records/sums'
import { tally } from '../../store/records/tallies'
import type { InTransaction, WithEntropy } from '../context'
import { gameById } from '../play/loaded-games'
import { FRIENDLY } from '../play/new-game'
import { noteFirstResult } from '../play/trophies'
import type { CheckedGame } from './checked-game'

/** Puts checked games in the club. They earn no ratings or trophies, so a result is only tallied. */
export function importer(club: InTransaction & WithEntropy, sums: Sums) {
  const { store } = club
  const playerIds = new Map<string, number>()

  function playerIdOf(name: string): number {
    if (!playerIds.has(name))
      playerIds.set(name, (playerCalled(store, name) ?? insertPlayer(store, name)).id)
    return playerIds.get(name)!
  }

  /** A game that stopped part-way can be carried on here, with dice of its own. */
  function termsOf({ about, kind, dice, identity: { over } }: CheckedGame) {
    const { generator, seed } = GAMES[kind].newChance(seededDice(club.entropy()), dice)
    return {
      dice,
      generator: over ? null : generator,
      seed: over ? seed && (about.seed ?? null) : seed,
      chosenSeed: about.chosenSeed ?? false,
      assisted: about.assisted ?? false,
      voided: over && (about.voided ?? false),
    }
  }

  const endingOf = ({ about, log, outcome, identity }: CheckedGame): Ending | null =>
    outcome && {
      log,
      outcome,
      fingerprint: identity.fingerprint,
      at: about.endedAt ?? about.startedAt ?? club.now(),
    }

  /** Returns the new game's id. */
  function add(checked: CheckedGame, idIsTaken: boolean): number {
    const { about, kind, setup, identity } = checked
    const game = {
      ...FRIENDLY,
      ...termsOf(checked),
      uid: idIsTaken ? randomUUID() : identity.fileId,
      fileId: identity.fileId,
      kind,
      mode: GAMES[kind].mode(setup as never),
      setup,
      seats: checked.sitters.map(({ name, isPlayer, level, rival }) => {
        return { name, level, rival, playerId: isPlayer ? playerIdOf(name) : null }
      }),
      imported: true,
      daily: about.daily ?? null,
      startedAt: about.startedAt ?? null,
      score: checked.score,
    }
    const ending = endingOf(checked)
    const id = insertImported(store, game, ending)
    if (ending) {
      tally(store, { ...game, id, day: dayOf(ending.at) }, ending.outcome, 1, sums)
      noteFirstResult(store)
    } else appendEntries(store, id, 0, JSON.parse(checked.log))
    return id
  }

  /** Gives an unfinished game the rest of its moves. From then on it counts as imported. */
  function bringUpToDate(id: number, checked: CheckedGame): void {
    const terms = termsOf(checked)
    markImported(store, id, terms)
    advanceGame(store, id, checked.score, terms.generator)
    dropEntriesFrom(store, id, 0)
    const ending = endingOf(checked)
    if (!ending) return appendEntries(store, id, 0, JSON.parse(checked.log))
    closeLog(store, id, ending)
    tally(store, gameById(store, id), ending.outcome, 1, sums)
    noteFirstResult(store)
  }

  return { add, bringUpToDate }
}
