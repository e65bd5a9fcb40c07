import { count } from './figures'
import { job } from './job'
import type { Club } from './jobs/fill-club'
import { newFolder } from './places'

const FEW = 6
const MANY = 500

export const SMALL: Club = { games: 10_000, players: MANY }
export const LARGE: Club = { games: 100_000, players: MANY }
/** With few players, each has a long history; with many, the tables are long. */
export const CLUBS: readonly Club[] = [
  { ...SMALL, players: FEW },
  SMALL,
  { ...LARGE, players: FEW },
  LARGE,
]

export const nameOf = ({ games, players }: Club) => `${count(games)} games, ${players} players`

let filled: Promise<string[]> | undefined

/** A profile that holds one of `CLUBS`. They are made side by side, while nothing is being timed. */
export async function profileOf(club: Club): Promise<string> {
  filled ??= Promise.all(CLUBS.map((each) => job('fillClub', { ...each, folder: newFolder() })))
  return (await filled)[CLUBS.indexOf(club)]!
}
