import type { MatchView, SectionView, Slot } from '#shared/events/tournament'
import { scoreText } from '#shared/events/words'
import { useSharedTable, type BracketMatch } from '../../ui/sheets'
import type { Column } from '../../ui/table'
import { useEvent } from '../context'

type Row = BracketMatch & { readonly round: string; readonly number: number | null }

const COLUMNS: Column<Row>[] = [
  { key: 'round', name: 'Round', value: ({ round }) => round },
  { key: 'match', name: 'Match', value: ({ number }) => number },
  { key: 'first', name: 'Entrant', value: ({ slots }) => slots[0]!.name },
  { key: 'second', name: 'Opponent', value: ({ slots }) => slots[1]!.name },
  {
    key: 'winner',
    name: 'Winner',
    value: ({ slots }) => slots.find(({ won }) => won)?.name ?? null,
  },
  { key: 'score', name: 'Score', value: ({ score }) => score },
]

const NOTES: Partial<Record<MatchView['status'], string>> = {
  unplayed: 'Not played',
  'not-needed': 'Not needed',
}

/** Puts a tournament's matches in the Share menu: as a bracket, or as a list of them by round. */
export function useSharedMatches(
  as: 'Bracket' | 'Matches',
  sectionsOf: () => readonly Pick<SectionView, 'rounds'>[],
): void {
  const { nameOf, whole } = useEvent()

  function slotOf(slot: Slot, { winner }: MatchView) {
    if (slot.type === 'entrant') {
      return { seed: slot.seed, name: nameOf(slot.entrant), won: slot.entrant === winner }
    }
    return { seed: null, name: slot.type === 'bye' ? 'Bye' : slot.label, won: false }
  }

  function rowOf(match: MatchView, round: string): Row {
    const { id, number, result, status, winnerTo: to } = match
    const slots = match.slots.map((slot) => slotOf(slot, match))
    const name = number === null ? '' : `Match ${number}`
    const score = result ? scoreText(result) : (NOTES[status] ?? '')
    const names = slots.toSorted((a, b) => Number(b.won) - Number(a.won)).map(({ name }) => name)
    const played = `${name}: ${names.join(result ? ' beat ' : ' v ')} ${score}`.trim()
    const bye = match.winner === null ? '' : `${names[0]} has a bye`
    return { id, to, round, number, name, score, slots, line: status === 'bye' ? bye : played }
  }

  /** The page may have only a few rounds of a round robin. */
  async function allRows(): Promise<Row[]> {
    const view = await whole()
    const rounds = 'tournament' in view ? view.tournament.sections.flatMap((one) => one.rounds) : []
    return rounds.flatMap(({ name, matches }) => matches.map((one) => rowOf(one, name)))
  }

  useSharedTable(() => {
    const sections = sectionsOf().map(({ rounds }) =>
      rounds.map(({ name, matches }) => ({
        name,
        matches: matches.map((one) => rowOf(one, name)),
      })),
    )
    const rows = sections.flat().flatMap(({ matches }) => matches)
    return {
      title: as,
      columns: COLUMNS,
      rows,
      line: ({ round, line }: Row) => `${round} – ${line}`,
      ...(as === 'Bracket' ? { bracket: sections } : { allRows }),
    }
  })
}
