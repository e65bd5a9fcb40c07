import type { EventView, Member } from '#shared/events/event'
import type { Placing } from '#shared/events/types'
import type { Sitter } from '#shared/games'
import { cleanName, nameKey } from '#shared/names'

type People = Pick<EventView, 'entrants'>

const SEASON = /(?<![\d/–-])(\d{4}|\d\d)( ?[/–-] ?)(\d{4}|\d\d)(?![\d/–-])/
const LAST_NUMBER = /(?<!\d)\d{1,4}$/
const YEAR = /\b(?:19|20)\d\d\b/

const onePlus = (digits: string) => String(Number(digits) + 1).padStart(digits.length, '0')
const yearAfter = (digits: string) => onePlus(digits).slice(-digits.length)

function countedOn(name: string): string {
  const [season, from, between, to] = SEASON.exec(name) ?? []
  if (season && yearAfter(from!).endsWith(to!.slice(-2))) {
    return name.replace(season, `${yearAfter(from!)}${between}${yearAfter(to!)}`)
  }
  const number = [LAST_NUMBER, YEAR].find((pattern) => pattern.test(name))
  return number ? name.replace(number, onePlus) : `${name} 2`
}

/** "Office ladder" is followed by "Office ladder 2", and "2026/27" by "2027/28". */
export function nextName(name: string): string {
  const next = countedOn(name)
  return cleanName(next).ok ? next : name
}

/** A name that the app makes up, counted on until it tells this event from the others. */
export function unusedName(usual: string, events: readonly { name: string }[] = []): string {
  const taken = new Set(events.map(({ name }) => nameKey(name)))
  let name = usual
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${usual} ${number}`
  return name
}

const sitterOf = ({ name, level }: Member): Sitter =>
  level ? { kind: 'computer', level } : { kind: 'player', name }

/**
 * The entrants in these places, but for any with a member who has retired. A merge can leave one
 * player with two places, and the better one serves.
 */
export function inStandingOrder({ entrants }: People, places: readonly Placing[]): Sitter[][] {
  const listed: (readonly Member[])[] = []
  const isListed = ({ playerId }: Member) =>
    playerId && listed.flat().some((other) => other.playerId === playerId)
  for (const { entrant } of places) {
    const { members } = entrants.find(({ id }) => id === entrant)!
    if (!members.some((member) => member.retired || isListed(member))) listed.push(members)
  }
  return listed.map((members) => members.map(sitterOf))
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
