import type { EntrantId } from '#shared/events/types'
import { gameOf, linesOf, type Folded, type Line } from './folded'
import type { Decided } from './format'

/** What a change to an event's past comes to, whatever the change and whatever the format. */
export interface Differences {
  readonly voided: readonly Line[]
  readonly restored: readonly Line[]
  readonly corrected: readonly { readonly was: Line; readonly is: Line }[]
  /** Those that there were not before. */
  readonly walkovers: readonly Decided[]
  /** Finished games, by whether they count in the records afterwards. */
  readonly games: { readonly voided: readonly number[]; readonly restored: readonly number[] }
  /** The format's own warning, if it is a new one. */
  readonly doubt?: string
  /** Null if they are the same. */
  readonly champions: { readonly were: EntrantId[]; readonly are: EntrantId[] } | null
}

const walkoversOf = ({ format, state }: Folded) => format.walkovers?.(state) ?? []
const walkoverKey = ({ fixture }: Decided) => [fixture.id, ...fixture.sides].join()

const countedGames = (folded: Folded, lines: readonly Line[]) =>
  new Set(lines.flatMap((line) => (line.entry.voided ? [] : (gameOf(folded, line) ?? []))))

export function differences(before: Folded, after: Folded): Differences {
  const [earlier, later] = [linesOf(before), linesOf(after)]
  const pairs = earlier.map((was, index) => ({ was, is: later[index]! }))
  const turned = pairs.flatMap(({ was, is }) => (was.entry.voided === is.entry.voided ? [] : is))
  const given = new Set(walkoversOf(before).map(walkoverKey))
  const [counted, counting] = [countedGames(before, earlier), countedGames(after, later)]
  const [were, are] = [before.format.champions(before.state), after.format.champions(after.state)]
  const [doubted, doubt] = [before, after].map(({ format, state }) => format.doubt?.(state))
  return {
    doubt: doubted ? undefined : doubt,
    voided: turned.filter(({ entry }) => entry.voided),
    restored: turned.filter(({ entry }) => !entry.voided),
    corrected: pairs.filter(({ was, is }) => was.corrections.at(-1) !== is.corrections.at(-1)),
    walkovers: walkoversOf(after).filter((walkover) => !given.has(walkoverKey(walkover))),
    games: {
      voided: [...counted].filter((game) => !counting.has(game)),
      restored: [...counting].filter((game) => !counted.has(game)),
    },
    champions: were.join() === are.join() ? null : { were, are },
  }
}
