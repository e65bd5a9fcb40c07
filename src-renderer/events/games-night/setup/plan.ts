import { computed, reactive, watch } from 'vue'
import type { EventPlan } from '#shared/contract/events'
import { isTennis, type TennisTerms } from '#shared/events/event'
import { FINAL_ROUND, MOST_AT_NIGHT } from '#shared/events/games-night'
import type { Format } from '#shared/tennis/types'
import { optionChoices, optionsOf } from '../../../games/tennis/setup/options'
import { useAnswer } from '../../../services/bridge'
import { unusedName } from '../../setup/sequels'

/** The choices at a night's set-up, and the plan that they come to. */
export function useNightPlan() {
  const choices = reactive({
    here: [] as string[],
    /** 0 stands for no limit. */
    minutes: 60,
    name: '',
    mode: 'doubles' as TennisTerms['mode'],
    /** Null leaves it to the app. */
    format: null as Format | null,
    ...optionChoices(),
  })

  // A group's house rules carry over from its last night.
  const { answer: events } = useAnswer('events', undefined, { settled: true })
  watch(events, (all) => {
    const last = all?.find(({ kind }) => kind === 'games-night')?.terms
    if (last && isTennis(last)) Object.assign(choices, optionChoices(last), { mode: last.mode })
  })

  const minutes = computed(() => choices.minutes || undefined)
  const { answer: offer, reload } = useAnswer('nightFormats', () => ({
    people: Math.min(Math.max(choices.here.length, 1), MOST_AT_NIGHT),
    mode: choices.mode,
    minutes: minutes.value,
  }))
  const length = computed(() =>
    offer.value?.formats.find(
      ({ format }) => format === (choices.format ?? offer.value?.suggested),
    ),
  )
  const weekday = new Date().toLocaleDateString('en-GB', { weekday: 'long' })
  const usualName = computed(() => unusedName(`${weekday} games night`, events.value))

  async function plan(): Promise<EventPlan> {
    // The last tick may be newer than the format that was suggested.
    await reload()
    const { here, mode } = choices
    const format = length.value?.format ?? 'tiebreak'
    return {
      kind: 'games-night',
      name: choices.name.trim() || usualName.value,
      entrants: here.map((name) => [{ kind: 'player', name }]),
      seeding: 'rating',
      minutes: minutes.value,
      terms: {
        mode,
        format,
        // One game is too little to decide a whole night.
        formats: format === 'game' ? { [FINAL_ROUND]: 'tiebreak' } : undefined,
        ...optionsOf(choices),
        styles: choices.styles || undefined,
        countTyped: true,
      },
    }
  }

  return { choices, offer, length, usualName, plan }
}
