import { computed } from 'vue'
import type { NightView } from '#shared/events/games-night'
import type { EntrantId } from '#shared/events/types'
import { list } from '#shared/words'
import { useNotices } from '../../app/notices'
import { useEvent } from '../context'

/** The games night on the screen, for any part of it. */
export function useNight() {
  const event = useEvent()
  const night = computed(() => (event.view.value as { night: NightView }).night)

  /** For a change that has no dialog in which to show a refusal. */
  const ask: typeof event.act = async (name, input) => {
    const result = await event.act(name, input)
    if (result?.ok === false) useNotices().warn(result.message)
    return result
  }

  return {
    ...event,
    night,
    ask,
    person: (id: EntrantId) => event.entrant(id).members[0]!,
    namesOf: (ids: readonly EntrantId[]) => list(ids.map(event.nameOf)),
  }
}
