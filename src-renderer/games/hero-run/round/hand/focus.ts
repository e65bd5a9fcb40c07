import { nextTick, watch, type Ref } from 'vue'
import { inDialog } from '../../../../ui/focus'
import { selectorOf } from '../../../../ui/input/actions'
import { RUN_ACTIONS } from '../../actions'
import type { Hand } from './hand'

/** The focus follows the hand. A die that is played leaves the page, and would take it away. */
export function useKeptFocus(screen: Ref<HTMLElement | null>, hand: Hand, position: () => unknown) {
  const find = (selector: string) => screen.value?.querySelector<HTMLElement>(selector)

  function wanted() {
    const { cursor, kind } = hand.aim
    if (cursor !== null && kind === 'dice') return find(`[data-die="${cursor}"]`)
    const target = cursor ?? hand.selected
    if (target !== null) return find(`[data-target="${target}"] button`)
    if (document.activeElement !== document.body) return null
    return find('[data-die]') ?? find(selectorOf(RUN_ACTIONS.end))
  }

  watch(
    () => [position(), hand.selected, hand.waiting, hand.aim.cursor],
    async () => {
      await nextTick()
      if (hand.active && !inDialog()) wanted()?.focus()
    },
    { immediate: true, flush: 'post' },
  )
}
