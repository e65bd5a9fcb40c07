import { computed } from 'vue'
import type { NightView } from '#shared/events/games-night'
import type { EntrantId } from '#shared/events/types'
import { list } from '#shared/words'
import { useEvent } from '../context'

/** The games night on the screen, for any part of it. */
export function useNight() {
  const event = useEvent()
  const night = computed(() => (event.view.value as { night: NightView }).night)

  return {
    ...event,
    night,
    person: (id: EntrantId) => event.entrant(id).members[0]!,
    namesOf: (ids: readonly EntrantId[]) => list(ids.map(event.nameOf)),
  }
}
