import { ref, watch } from 'vue'

/** Goes up whenever the main process says that the club has been written to, or the day has turned. */
export const changes = ref(0)

/** Keeps what a component shows up to date. Changes that come while it works earn one more turn. */
export function onChange(refresh: () => Promise<unknown>): void {
  const seen = ref(changes.value)
  const working = ref(false)
  watch([changes, working], async () => {
    if (working.value || seen.value === changes.value) return
    seen.value = changes.value
    working.value = true
    await refresh().finally(() => (working.value = false))
  })
}
