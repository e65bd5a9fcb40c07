import { watch } from 'vue'
import type { Input } from '#shared/contract'
import type { LastChoices } from '#shared/settings'
import { useSettings } from '../services/settings'

type Choices = Pick<Input<'saveSettings'>, keyof LastChoices>

/** Saves a set-up page's choices as they are made, so that leaving it in any way loses nothing. */
export function keepChoices(choices: () => Choices): void {
  const settings = useSettings()
  // By value: a save makes the page read the club again, which must not cause another save.
  watch(
    () => JSON.stringify(choices()),
    (json) => void settings.save(JSON.parse(json) as Choices),
  )
}
