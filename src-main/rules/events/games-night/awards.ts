import type { Award, AwardId } from '#shared/events/games-night'
import type { EntrantId } from '#shared/events/types'
import { CLAIMS, type Evening } from './claims'

/** As many as make a ceremony. There are more only where that reaches more people. */
const USUAL_NUMBER = 8

/** Each award that was earned, as all the ways that it could truly be given: several if it is tied. */
export function earnedIn(evening: Evening): Award[][] {
  return (Object.keys(CLAIMS) as AwardId[]).flatMap((id) => {
    const claims = CLAIMS[id](evening)
    const best = Math.max(...claims.map(({ merit }) => merit))
    const tied = claims.filter(({ merit }) => merit === best)
    const ways = tied.map(({ entrants, figures }) => ({ id, entrants, figures }) as Award)
    // People have played for the Tipster on purpose, so each who ties for it has earned their own.
    if (id === 'tipster') return ways.map((way) => [way])
    return ways.length > 0 ? [ways] : []
  })
}

/** The fewest awards that reach the most people. A night has few enough to try every set of them. */
function widest(earned: readonly Award[][]): readonly Award[] {
  const people = [...new Set(earned.flat().flatMap(({ entrants }) => entrants))]
  const bitsOf = ({ entrants }: Award) =>
    entrants.reduce((bits, entrant) => bits | (1 << people.indexOf(entrant)), 0)
  const reached = new Map<number, readonly Award[]>([[0, []]])
  for (const ways of earned) {
    const marks = ways.map(bitsOf)
    for (const [bits, given] of [...reached]) {
      marks.forEach((mark, way) => {
        const known = reached.get(bits | mark)?.length ?? Infinity
        if (given.length + 1 < known) reached.set(bits | mark, [...given, ways[way]!])
      })
    }
  }
  const size = (bits: number) => bits.toString(2).replaceAll('0', '').length
  return reached.get([...reached.keys()].reduce((a, b) => (size(b) > size(a) ? b : a)))!
}

/** An award only ever goes to the best figure. The choice is of which to give, and among ties. No Tipster is left out. */
export function spread(earned: readonly Award[][]): Award[] {
  const given = [...widest(earned)]
  const awardsOf = (entrant: EntrantId) =>
    given.filter((one) => one.entrants.includes(entrant)).length
  const load = ({ entrants }: Award) => Math.max(...entrants.map(awardsOf))
  for (const ways of earned) {
    const full = given.length >= USUAL_NUMBER && ways[0]!.id !== 'tipster'
    if (full || ways.some((way) => given.includes(way))) continue
    given.push(ways.toSorted((a, b) => load(a) - load(b))[0]!)
  }
  return earned.flat().filter((way) => given.includes(way))
}
