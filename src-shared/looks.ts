import { LEVELS, type Level } from './tennis/coach'

/** The faces that a person can have, in the order that they are handed out. */
export const MEMBER_FACES = [
  'dog',
  'rabbit',
  'bear',
  'raccoon',
  'penguin',
  'lion',
  'pig',
  'koala',
  'duck',
  'monkey',
  'elephant',
  'panda',
  'crocodile',
  'sheep',
  'axolotl',
  'cow',
  'giraffe',
  'tiger',
  'hippo',
  'sloth',
] as const

export const RIVAL_FACES = [
  'tortoise',
  'rooster',
  'rhino',
  'llama',
  'chameleon',
  'peacock',
  'shark',
  'goat',
] as const

/** A computer level's face has the level's id. */
export const FACES = [...MEMBER_FACES, ...LEVELS, ...RIVAL_FACES] as const

/** In the order that they are handed out, so that neighbours are far apart in hue. */
export const SHIRTS = [
  'red',
  'blue',
  'yellow',
  'purple',
  'teal',
  'orange',
  'pink',
  'green',
] as const

export type FaceId = (typeof FACES)[number]
export type MemberFace = (typeof MEMBER_FACES)[number]
export type Shirt = (typeof SHIRTS)[number]

export interface Look<Of extends FaceId = FaceId> {
  readonly face: Of
  readonly shirt: Shirt
}

interface Wearer {
  readonly look: Look
  readonly retired: boolean
}

/** The face and the shirt that fewest active players have, and of those, fewest players at all. */
export function nextLook(players: readonly Wearer[]): Look<MemberFace> {
  function rarest<Option extends string>(options: readonly Option[], part: keyof Look): Option {
    const wearers = Map.groupBy(players, ({ look }): string => look[part])
    const counts = options.map((option) => {
      const all = wearers.get(option) ?? []
      return { option, active: all.filter(({ retired }) => !retired).length, all: all.length }
    })
    return counts.sort((a, b) => a.active - b.active || a.all - b.all)[0]!.option
  }
  return { face: rarest(MEMBER_FACES, 'face'), shirt: rarest(SHIRTS, 'shirt') }
}

/** The last to be handed out, so that a guest is seldom taken for a player. One for each seat. */
const GUEST_FACES = MEMBER_FACES.slice(-4)

/** The first option that is free, starting from one that follows from the name alone. */
function pickFor<Option>(name: string, options: readonly Option[], taken: readonly unknown[] = []) {
  const start = [...name].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % options.length
  const inTurn = [...options.slice(start), ...options.slice(0, start)]
  return inTurn.find((option) => !taken.includes(option)) ?? inTurn[0]!
}

interface Seated {
  readonly name: string
  readonly level: Level | null
  /** A player's own. */
  readonly look?: Look
}

/**
 * Gives the computers at a table their looks, and each guest a face and a shirt that nobody else
 * there has. Guests pick in order of name, which neither a toss nor a rematch changes.
 */
export function withLooks<Seat extends Seated>(seats: readonly Seat[]): (Seat & { look: Look })[] {
  const looks = new Map<Seat, Look>()
  for (const seat of seats) {
    if (seat.look) looks.set(seat, seat.look)
    // Two computers of one level have different names, and so different shirts.
    else if (seat.level) looks.set(seat, { face: seat.level, shirt: pickFor(seat.name, SHIRTS) })
  }
  const guests = seats.filter((seat) => !looks.has(seat))
  for (const guest of guests.sort((a, b) => a.name.localeCompare(b.name))) {
    const taken = [...looks.values()].flatMap(({ face, shirt }) => [face, shirt])
    looks.set(guest, {
      face: pickFor(guest.name, GUEST_FACES, taken),
      shirt: pickFor(guest.name, SHIRTS, taken),
    })
  }
  return seats.map((seat) => ({ ...seat, look: looks.get(seat)! }))
}
