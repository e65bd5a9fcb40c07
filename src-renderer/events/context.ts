import {
  computed,
  inject,
  nextTick,
  onUnmounted,
  provide,
  ref,
  shallowRef,
  watch,
  type Component,
  type InjectionKey,
  type Ref,
} from 'vue'
import type { CallName, Input } from '#shared/contract'
import type { EventView } from '#shared/events/event'
import type { EntrantId } from '#shared/events/types'
import type { Result } from '#shared/result'
import { attempt, call } from '../services/bridge'
import { useNotices } from '../ui/notices'
import { oneAtATime } from '../services/one-at-a-time'
import { useGame } from '../play/store'
import { useKept } from '../ui/visits/visits'

type Send = (name: CallName, input: object) => Promise<Result<unknown>>

/** `round` is the first that the page asks for, where a view has only some of them. */
function createContext(view: Ref<EventView>, reload: () => Promise<void>, round = ref<number>()) {
  const entrants = computed(() => new Map(view.value.entrants.map((one) => [one.id, one])))
  const fixtures = computed(() => new Map(view.value.fixtures.map((one) => [one.fixture, one])))
  const entrant = (id: EntrantId) => entrants.value.get(id)!

  /** Changes the event and shows it afresh. */
  const act = oneAtATime(
    async <Name extends CallName>(name: Name, input: Omit<Input<Name>, 'event'>) => {
      const result = await (attempt as Send)(name, { ...input, event: view.value.id })
      if (result.ok && useNotices().notice?.bad) useNotices().dismiss()
      await reload()
      return result
    },
  )

  /** The same with no dialog, and so with a notice for any refusal. */
  const actAtOnce: typeof act = async (name, input) => {
    const result = await act(name, input)
    if (result && !result.ok) useNotices().warn(result.message)
    return result
  }

  async function play(fixture: number): Promise<void> {
    const started = await call('playFixture', { event: view.value.id, fixture })
    if (started.ok) await useGame().enter(started)
    else await reload()
  }

  /** With all that a brief view leaves out. */
  async function whole(): Promise<EventView> {
    const result = await call('event', { event: view.value.id })
    return result.ok ? result.value : view.value
  }

  const dialog = shallowRef<{ is: Component; props?: object } | null>(null)

  return {
    view,
    round,
    whole,
    dialog,
    /** Opens a dialog that outlasts the row or the button that asked for it. */
    ask: (is: Component, props?: object) => void (dialog.value = { is, props }),
    fixtures,
    entrant,
    nameOf: (id: EntrantId) => entrant(id).name,
    /** About how many letters' room their names and faces take on a line. */
    widthOf: (ids: readonly EntrantId[]) =>
      ids
        .map(entrant)
        .reduce((sum, { name, members }) => sum + name.length + 4 * members.length, 0),
    /** The format's own part of the page is still being put on it, so what lies below can wait. */
    filling: ref(false),
    /** The fixture whose dialog is open. */
    chosen: ref<number | null>(null),
    act,
    actAtOnce,
    play,
    reload,
  }
}

const KEY: InjectionKey<ReturnType<typeof createContext>> = Symbol('event')

export function provideEvent(...parts: Parameters<typeof createContext>) {
  const context = createContext(...parts)
  provide(KEY, context)
  return context
}

/** The event on the page, for any part of it. */
export const useEvent = () => inject(KEY)!

/** The whole view, kept up to date for as long as it is `wanted`. */
export function useWhole(list: string) {
  const { view, whole } = useEvent()
  const wanted = useKept(`all ${list}`, false)
  const shown = shallowRef<EventView>()
  watch(
    [wanted, view],
    async (_, __, onOutdated) => {
      let current = true
      onOutdated(() => (current = false))
      const answer = wanted.value ? await whole() : undefined
      if (current) shown.value = answer
    },
    { immediate: true },
  )
  return { wanted, shown }
}

/** For a dialog: it closes once its change is made, or else stays and says why not. */
export function useChange(close: () => void) {
  const { act } = useEvent()
  const problem = ref('')
  /** The player has been told what else the change would do, and may go ahead. */
  const warned = ref(false)
  let open = true
  onUnmounted(() => (open = false))

  const change: typeof act = async (name, input) => {
    const result = await act(name, input)
    if (result?.ok) close()
    else if (result) {
      problem.value = result.message
      warned.value = result.code === 'needs-confirmation'
      // The event as it now stands may have no place for the dialog.
      await nextTick()
      if (!open) useNotices().warn(result.message)
    }
    return result
  }

  function forget(): void {
    problem.value = ''
    warned.value = false
  }

  return { problem, warned, change, forget }
}
