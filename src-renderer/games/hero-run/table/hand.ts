import { useEventListener } from '@vueuse/core'
import { computed, reactive, ref, watch } from 'vue'
import type { Die, RunMove, RunView, TrayDie } from '#shared/hero-run/types'
import { call } from '../../../app/bridge'
import { useNotices } from '../../../app/notices'
import { playSound } from '../../../app/sound'
import { useGame } from '../../../play/store'
import { inDialog } from '../../../ui/focus'

/** A rectangle, by its number, or the bucket. */
export type Target = number | 'bucket'

/**
 * What the player is in the middle of doing: a die picked up, or a target selected. Clicks, drags
 * and keys all come through here. Whether a move is legal is left to the main process.
 */
export function useHand(board: () => RunView) {
  const game = useGame()
  const held = ref<number | null>(null)
  const selected = ref<Target | null>(null)
  /** The first die of a pair, waiting in the bucket. */
  const waiting = ref<number | null>(null)
  /** What the pointer or the focus is on. */
  const nearDie = ref<number | null>(null)
  const nearTarget = ref<Target | null>(null)

  const inTray = (id: number | null) => board().tray.find((die) => die.id === id)
  const active = computed(() => game.personsTurn && board().phase === 'placing')
  const heldDie = computed(() => inTray(held.value))
  const waitingDie = computed(() => inTray(waiting.value))
  const loose = computed(() => board().tray.filter(({ id }) => id !== waiting.value))

  const fits = (die: TrayDie, target: Target) =>
    target === 'bucket' || die.places.some(({ on }) => on === target)
  const bucketGives = (die: Die) =>
    waitingDie.value && board().bucket[waitingDie.value.value - 1]![die.value - 1]!

  /** The die and target of the move that the next click would make. */
  const next = computed(() => ({
    die: heldDie.value ?? inTray(nearDie.value),
    target: heldDie.value ? nearTarget.value : selected.value,
  }))
  const preview = computed(() => next.value.die?.places.find(({ on }) => on === next.value.target))

  /** For each number key, the die that it would put on the selected target. */
  const keyed = computed(() => {
    const target = selected.value
    const offered = target === null ? [] : loose.value.filter((die) => fits(die, target))
    // The dice with the fewest other uses go first, so black ones go last.
    const byUse = offered.toSorted(
      (a, b) =>
        Number(a.colour === 'black') - Number(b.colour === 'black') ||
        a.places.length - b.places.length,
    )
    return new Set(
      [...Map.groupBy(byUse, ({ value }) => value).values()].map(([first]) => first!.id),
    )
  })

  function clear(): void {
    held.value = selected.value = waiting.value = null
  }

  async function play(move: RunMove): Promise<boolean> {
    if (!game.personsTurn) return false
    held.value = null
    return game.move(async (at) => {
      const result = await call('playRun', { ...at, move })
      if (result.ok) useNotices().dismiss()
      else playSound('refuse')
      return result
    })
  }

  async function put(id: number, target: Target): Promise<void> {
    held.value = null
    if (target !== 'bucket') return void (await play({ place: id, on: target }))
    if (waiting.value === null || waiting.value === id) {
      waiting.value = id
      selected.value = 'bucket'
    } else if (await play({ bucket: [waiting.value, id] })) {
      clear()
    }
  }

  async function touchDie(die: TrayDie, byKey: boolean): Promise<void> {
    if (!active.value || game.busy) return
    const target = selected.value
    if (target === null || !fits(die, target)) {
      selected.value = null
      held.value = held.value === die.id ? null : die.id
      return
    }
    await put(die.id, target)
    // One throw is often followed by another, and the keys would have to find the bucket again.
    if (target === 'bucket' && byKey && loose.value.length > 1) selected.value = 'bucket'
    if (target === 'bucket' || loose.value.some((other) => fits(other, target))) return
    // The keys carry on to the next rectangle. A pointer would rather choose for itself.
    if (byKey) step(1)
    else selected.value = null
  }

  function touchTarget(target: Target): void {
    if (!active.value || game.busy) return
    if (held.value !== null) void put(held.value, target)
    else if (selected.value !== target) selected.value = target
    else if (target === 'bucket') clear()
    else selected.value = null
  }

  /** A die waiting in the bucket is the last thing done, though it is no move yet. */
  function undo(): void {
    if (waiting.value === null) void play({ undo: true })
    else waiting.value = null
  }

  function reset(): void {
    clear()
    if (board().canReset) void play({ reset: true })
  }

  /** Selects the next rectangle along that could take a die. */
  function step(by: 1 | -1): void {
    const { length } = board().rectangles
    const from = typeof selected.value === 'number' ? selected.value : by === 1 ? -1 : 0
    const order = Array.from({ length }, (_, n) => (from + by * (n + 1) + length) % length)
    held.value = null
    selected.value = order.find((on) => loose.value.some((die) => fits(die, on))) ?? null
  }

  watch(() => [board().round, board().seat, board().phase].join(), clear)
  // Escape puts a die down before it opens the menu.
  useEventListener(
    window,
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || !(heldDie.value ?? waitingDie.value) || inDialog()) return
      event.preventDefault()
      clear()
    },
    { capture: true },
  )
  watch(waitingDie, (die) => die ?? (waiting.value = null))

  return reactive({
    ...{
      held,
      selected,
      waiting,
      nearDie,
      nearTarget,
      active,
      heldDie,
      waitingDie,
      next,
      preview,
      keyed,
    },
    ...{ fits, bucketGives, clear, play, put, touchDie, touchTarget, step, undo, reset },
  })
}

export type Hand = ReturnType<typeof useHand>
