import type { clubCalls } from '#shared/contract/club'
import { applyDeadlines } from '../../club/events/catch-up'
import { setStyle } from '../../club/play/styles'
import { boardsInUse, dailyTables, highScores, leaderboard } from '../../club/records/boards'
import { gamePage } from '../../club/records/history'
import { planMerge } from '../../club/records/merges'
import {
  deletePlayer,
  fairDice,
  renamePlayer,
  retirePlayer,
  setLook,
} from '../../club/records/players'
import { profileOf } from '../../club/records/profile'
import { linesBefore } from '../../store/club-log'
import { allPlayers, chosenStyles } from '../../store/players'
import { tennisRecords } from '../../store/records/profiles'
import type { Handlers } from '../handler'

export const clubHandlers: Handlers<typeof clubCalls> = {
  players: ({ store }) => allPlayers(store),
  profile: ({ store }, { player }) => profileOf(store, player),
  tennisRecords: ({ store }) => tennisRecords(store),
  renamePlayer: ({ store }, { player, name }) => renamePlayer(store, player, name),
  setLook: ({ store }, { player, ...look }) => setLook(store, player, look),
  playerStyles: ({ store }) => chosenStyles(store),
  setStyle: ({ store }, input) => setStyle(store, input),
  retirePlayer: ({ store, now }, input) => retirePlayer(store, input, now()),
  deletePlayer: ({ store, now }, { player }) => deletePlayer(store, player, now()),
  planMerge: ({ store }, input) => planMerge(store, input),
  mergePlayers: (club, input) =>
    club.bulk.run('mergePlayers', { ...input, at: club.now() }, club.progress('Merging players')),
  leaderboard,
  highScores,
  boardsInUse,
  dailyTables,
  clubLog({ store, now }, { before }) {
    applyDeadlines(store, now())
    return linesBefore(store, before)
  },
  gamePage,
  fairDice: ({ store }) => fairDice(store),
}
