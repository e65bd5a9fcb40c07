import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { Router } from 'vue-router'
import { readPosition, returnTo, type Position } from './position'
import { stepsBack } from './trail'

/** Kept in each entry of the window's history. The trail is the paths that led to it, and its own. */
interface Stamp {
  readonly id: string
  readonly trail: readonly string[]
}

interface Visit {
  readonly kept: Map<string, unknown>
  position?: Position
}

/** The browser itself keeps no more. */
const LONGEST_TRAIL = 50

const visits = new Map<string, Visit>()
const trail = shallowRef<Stamp['trail']>([])
let visit: Visit = { kept: new Map() }

export const canGoBack = computed(() => stepsBack(trail.value) > 0)

export function goBack(): void {
  if (canGoBack.value) history.go(-stepsBack(trail.value))
}

/** A `ref` that has its value again on coming back to the page: a filter, or how much is shown. */
export function useKept<Value>(name: string, initial: Value): Ref<Value> {
  const { kept } = visit
  const value = ref(kept.has(name) ? kept.get(name) : initial) as Ref<Value>
  watch(value, (now) => kept.set(name, now), { flush: 'sync' })
  return value
}

function stampFor(path: string): Stamp {
  const stamp = (history.state as { visit?: Stamp } | null)?.visit
  if (stamp?.trail.at(-1) === path) return stamp
  // An entry with another page's stamp is one that this page has replaced.
  const before = stamp ? stamp.trail.slice(0, -1) : trail.value
  return { id: crypto.randomUUID(), trail: [...before, path].slice(-LONGEST_TRAIL) }
}

export function rememberVisits(router: Router): void {
  let stopReturning: (() => void) | undefined
  history.scrollRestoration = 'manual'

  router.beforeEach(() => {
    stopReturning?.()
    visit.position = readPosition()
  })
  router.afterEach(({ path }, _from, failure) => {
    if (failure) return
    const stamp = stampFor(path)
    history.replaceState({ ...history.state, visit: stamp }, '')
    trail.value = stamp.trail

    const left = visit
    visit = visits.get(stamp.id) ?? { kept: new Map() }
    visits.set(stamp.id, visit)
    if (visit !== left && visit.position) stopReturning = returnTo(visit.position)
  })
}
