import { computed, reactive, ref } from 'vue'
import type { PowerUse } from '#shared/hero-run/effects'
import type { PowerView } from '#shared/hero-run/types'

/** Dice go by id, and rectangles by place. */
type Kind = keyof PowerUse

/** Choosing what a power is used on, one pick at a time, from among its legal uses. */
export function useAim(power: () => PowerView | null) {
  /** Null until the power is taken up. */
  const picks = ref<number[] | null>(null)
  /** The choice that the arrow keys have reached. */
  const cursor = ref<number | null>(null)

  const uses = computed(() => power()?.uses ?? [])
  const kind = computed<Kind>(() => (uses.value[0]?.dice.length ? 'dice' : 'on'))
  const made = computed(() => picks.value?.length ?? 0)
  const open = computed(() =>
    uses.value.filter((use) => picks.value?.every((pick, n) => use[kind.value][n] === pick)),
  )
  const choices = computed(() => [
    ...new Set(open.value.map((use) => use[kind.value][made.value]!)),
  ])

  const offers = (of: Kind, choice: number) => kind.value === of && choices.value.includes(choice)
  const picked = (of: Kind, choice: number) => kind.value === of && !!picks.value?.includes(choice)

  /** The use that one more pick would complete. */
  const useWith = (choice: number | null) =>
    open.value.find(
      ({ [kind.value]: all }) => all.length === made.value + 1 && all.at(-1) === choice,
    )

  function begin(byKey: boolean): void {
    picks.value = uses.value.length > 0 ? [] : null
    if (byKey) step(1)
  }

  function cancel(): void {
    picks.value = cursor.value = null
  }

  /** Gives the use to play, once it is whole. */
  function pick(choice: number): PowerUse | undefined {
    const use = useWith(choice)
    if (use) {
      cancel()
      return { dice: use.dice, on: use.on }
    }
    picks.value?.push(choice)
    if (cursor.value !== null) cursor.value = choices.value[0]!
    return undefined
  }

  function step(by: 1 | -1): void {
    const from = cursor.value === null ? Math.min(0, -by) : choices.value.indexOf(cursor.value)
    cursor.value = choices.value.at((from + by) % choices.value.length) ?? null
  }

  return reactive({
    begun: computed(() => picks.value !== null),
    prompt: computed(() => power()?.prompts[made.value]),
    kind,
    cursor,
    offers,
    picked,
    useWith,
    begin,
    cancel,
    pick,
    step,
  })
}
