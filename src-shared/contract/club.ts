import { z } from 'zod'
import {
  COUNTED,
  PERIODS,
  type BoardsInUse,
  type DailyTables,
  type HighScore,
  type LogLine,
  type MergePlan,
  type Player,
  type PlayerFairness,
  type Profile,
  type Standing,
} from '../club'
import type { GamePage } from '../games'
import { edition, rank } from '../hero-run/schema'
import { MEMBER_FACES, SHIRTS } from '../looks'
import type { WinLoss } from '../win-loss'
import { day, id, nothing, reads, text, writes } from './call'

const player = z.strictObject({ player: id })
const merging = player.extend({ into: id })
const period = z.enum(PERIODS)

export const clubCalls = {
  players: reads(nothing).answers<Player[]>(),
  profile: reads(player).answers<Profile>(),
  /** By player, for those who have finished a match. */
  tennisRecords: reads(nothing).answers<Record<number, WinLoss>>(),
  renamePlayer: writes(player.extend({ name: text })).answers<void>(),
  setLook: writes(
    player.extend({ face: z.enum(MEMBER_FACES), shirt: z.enum(SHIRTS) }),
  ).answers<void>(),
  /** By player, the tennis style that each last chose. */
  playerStyles: reads(nothing).answers<Record<number, string>>(),
  setStyle: writes(player.extend({ style: text })).answers<void>(),
  /** Until it is `confirmed`, it is refused with `needs-confirmation` if it would cancel a challenge. */
  retirePlayer: writes(
    player.extend({ retired: z.boolean(), confirmed: z.boolean().optional() }),
  ).answers<void>(),
  planMerge: reads(merging).answers<MergePlan>(),
  mergePlayers: writes(merging).answers<void>(),
  /** Only one who has no games. */
  deletePlayer: writes(player).answers<void>(),
  leaderboard: reads(
    z.strictObject({
      mode: z.enum(['tennis', 'singles', 'doubles']),
      by: z.enum(['rating', 'wins']),
      period,
      matches: z.enum(COUNTED).optional(),
    }),
  ).answers<Standing[]>(),
  /** Classic's, or with a `rank`, those of that rank of Adventure, in its newest `edition` unless one is named. */
  highScores: reads(
    z.strictObject({
      period,
      hero: text.optional(),
      rank: rank.optional(),
      edition: edition.optional(),
    }),
  ).answers<HighScore[]>(),
  boardsInUse: reads(nothing).answers<BoardsInUse>(),
  dailyTables: reads(z.strictObject({ day: day.optional() })).answers<DailyTables>(),
  /** A page of lines, newest first, from before the given one. Overdue forfeits are entered first. */
  clubLog: writes(z.strictObject({ before: id.optional() })).answers<LogLine[]>(),
  /** A sealed daily run shows its moves only to the player who comes from its end card. */
  gamePage: reads(
    z.strictObject({ game: id, fromEndCard: z.boolean().optional() }),
  ).answers<GamePage>(),
  fairDice: reads(nothing).answers<PlayerFairness[]>(),
}
