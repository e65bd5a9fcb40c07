import type { EventView, Member } from '#shared/events/event'
import type { Placing } from '#shared/events/types'
import type { Sitter } from '#shared/games'
import { cleanName, nameKey } from '#shared/names'

type People = Pick<EventView, 'entrants'>

/** "Office ladder" is followed by "Office ladder 2", and "Cup 2026" by "Cup 2027". */
export function nextName(name: string): string {
  const counted = name.replace(/(?<!\d)\d{1,4}$/, (number) => String(Number(number) + 1))
  const next = counted === name ? `${name} 2` : counted
  return cleanName(next).ok ? next : name
}

const sitterOf = ({ name, level }: Member): Sitter =>
  level ? { kind: 'computer', level } : { kind: 'player', name }

/** The entrants in these places, but for any with a member who has retired. */
export function inStandingOrder({ entrants }: People, places: readonly Placing[]): Sitter[][] {
  return places
    .map(({ entrant }) => entrants.find(({ id }) => id === entrant)!.members)
    .filter((members) => !members.some(({ retired }) => retired))
    .map((members) => members.map(sitterOf))
}

/** A list sorted by another order. A pair goes by both its places, and strangers follow the rest. */
export function sortedLike(listed: readonly Sitter[][], order: readonly Sitter[][]): Sitter[][] {
  const keyOf = (one: Sitter) => (one.kind === 'player' ? nameKey(one.name) : JSON.stringify(one))
  function placeOf(sitter: Sitter): number {
    const place = order.findIndex((members) => members.map(keyOf).includes(keyOf(sitter)))
    return place === -1 ? order.length : place
  }
  const sum = (members: Sitter[]) => members.reduce((total, one) => total + placeOf(one), 0)
  return listed.toSorted((a, b) => sum(a) - sum(b))
}

/** People in order, as entrants of a given size. */
export const inGroupsOf = (size: number, all: readonly Sitter[]) =>
  all.flatMap((_, at) => (at % size === 0 ? [all.slice(at, at + size)] : []))
