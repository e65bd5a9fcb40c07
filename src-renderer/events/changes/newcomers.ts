import { computed } from 'vue'
import { useAnswer } from '../../services/bridge'
import { usePlayerNames } from '../../faces/player-names'
import { useEvent } from '../context'
import { hasThirdPlace } from '../knockout/third-place'

/** Who may be offered a place in the event on the page. */
export function useNewcomers() {
  const { view, entrant } = useEvent()
  const players = usePlayerNames()
  const estimate = useEstimate()
  const present = computed(() =>
    view.value.standings.flatMap((row) =>
      row.withdrawn ? [] : entrant(row.entrant).members.map(({ name }) => name),
    ),
  )
  return {
    present,
    names: computed(() => players.value.filter((name) => !present.value.includes(name))),
    levels: computed(() => estimate.value?.levels ?? []),
  }
}

/** What its format plans for an event of this size. */
export function useEstimate() {
  const view = useEvent().view.value
  const { kind, terms, standings } = view
  const shape = { kind, terms, thirdPlace: hasThirdPlace(view), entrants: standings.length }
  return useAnswer('estimateEvent', () => shape, { settled: true }).answer
}
