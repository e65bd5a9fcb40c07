import { computed } from 'vue'
import { scoreText } from '#shared/events/words'
import { count } from '#shared/words'
import { useNight } from './context'

/** Who won a night that is over, and how. */
export function useOutcome() {
  const { view, night, nameOf, namesOf } = useNight()

  const title = computed(() => {
    const { champions } = view.value
    if (champions.length === 0) return 'Nobody won the night'
    if (champions.length > 3) return `${champions.length} share the night`
    return `${namesOf(champions)} ${champions.length > 1 ? 'share' : 'wins'} the night`
  })

  const how = computed(() => {
    const { final, table } = night.value
    if (final) return `Beat ${nameOf(final.loser)} in the final ${scoreText(final.result)}`.trim()
    const [top] = table
    if (!top?.played) return 'No match was finished'
    if (view.value.champions.length > 1) return 'Level at the top of the table'
    return `Top of the table, with ${top.won} of ${count(top.played, 'match', 'matches')} won`
  })

  return { title, how }
}
