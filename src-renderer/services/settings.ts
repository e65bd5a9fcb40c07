import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watchEffect } from 'vue'
import type { Input } from '#shared/contract'
import { DEFAULT_SETTINGS, PACES } from '#shared/settings'
import { attempt, call } from './bridge'

const TEXT_SCALES = { normal: 1, large: 1.12, larger: 1.25 }

export const useSettings = defineStore('settings', () => {
  const current = shallowRef(DEFAULT_SETTINGS)
  const reducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)')
  /** What every animation's length is multiplied by. */
  const pace = computed(() => (reducedMotion.value ? 0 : PACES[current.value.speed]))

  watchEffect(() => {
    const { dataset, style } = document.documentElement
    dataset.theme = current.value.theme
    style.setProperty('--pace', String(pace.value))
    style.setProperty('--text-scale', String(TEXT_SCALES[current.value.textSize]))
  })

  async function load(): Promise<void> {
    const result = await attempt('settings')
    if (result.ok) current.value = result.value
  }

  async function save(changes: Input<'saveSettings'>): Promise<void> {
    // Applied at once, and kept for this sitting even if it cannot be stored.
    current.value = { ...current.value, ...changes }
    await call('saveSettings', changes)
  }

  return { current, pace, load, save }
})
