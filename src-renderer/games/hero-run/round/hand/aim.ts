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
  const groups = computed(
    () => new Map(power()?.alike.flatMap((group) => group.map((id) => [id, group]))),
  )
  /** Those that a choice in a use stands for, itself among them. */
  const alike = (choice: number) => groups.value.get(choice) ?? [choice]
  const begins = (use: PowerUse, chosen: readonly number[]) =>
    chosen.every((choice, n) => alike(choice)[0] === alike(use[kind.value][n]!)[0])
  const open = computed(() => uses.value.filter((use) => picks.value && begins(use, picks.value)))
  const offered = computed(() => {
    const next = new Set(open.value.map((use) => use[kind.value][made.value]!))
    return new Set([...next].flatMap(alike).filter((choice) => !picks.value!.includes(choice)))
  })
  const choices = computed(() => [...offered.value])

  const offers = (of: Kind, choice: number) => kind.value === of && offered.value.has(choice)
  const picked = (of: Kind, choice: number) => kind.value === of && !!picks.value?.includes(choice)

  /** The use that one more pick would complete. */
  function useWith(choice: number | null) {
    if (choice === null || !offered.value.has(choice)) return undefined
    const all = [...picks.value!, choice]
    const use = open.value.find((use) => use[kind.value].length === all.length && begins(use, all))
    return use && { ...use, [kind.value]: all }
  }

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
