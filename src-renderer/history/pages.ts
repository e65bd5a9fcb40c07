import { shallowRef, watch, type Ref } from 'vue'
import { useKept } from '../ui/visits/visits'

export interface Page<Row> {
  readonly rows: readonly Row[]
  readonly more: boolean
}

/**
 * A list that is fetched a page at a time. It shows as many rows as it did when its first page
 * changes, and on coming back to it.
 */
export function usePages<Row>(
  first: Readonly<Ref<Page<Row> | undefined>>,
  after: (rows: readonly Row[]) => Promise<Page<Row>>,
) {
  const shown = shallowRef<Page<Row>>()
  const wanted = useKept('rows', 0)
  let turns = 0

  async function extend(page: Page<Row>, length: number): Promise<Page<Row>> {
    if (!page.more || page.rows.length >= length) return page
    const { rows, more } = await after(page.rows)
    return extend({ rows: [...page.rows, ...rows], more: more && rows.length > 0 }, length)
  }

  async function show(from: Page<Row>): Promise<void> {
    const turn = ++turns
    const page = await extend(from, wanted.value)
    if (turn === turns) shown.value = page
  }

  watch(first, (fresh) => fresh && show(fresh))

  return {
    shown,
    showMore() {
      wanted.value = shown.value!.rows.length + 1
      return show(shown.value!)
    },
    /** For another filter. */
    startAgain: () => (wanted.value = 0),
    allRows: async () => (await extend({ rows: [], more: true }, Infinity)).rows,
  }
}
