import { computed, reactive, ref, watch } from 'vue'
import type { Die, RunMove, RunView, TrayDie } from '#shared/hero-run/types'

/** A rectangle, by its number, or the bucket. */
export type Target = number | 'bucket'

/** All that a hand knows of the game. */
export interface Player {
  readonly board: () => RunView
  readonly hasTurn: () => boolean
  /** A move is on its way, or is being played out. */
  readonly busy: () => boolean
  /** Answers once `board` shows the move, with whether it was allowed. */
  readonly play: (move: RunMove) => Promise<boolean>
}

/**
 * What the player is in the middle of doing: a die picked up, or a target selected. Clicks, drags
 * and keys all come through here. Whether a move is legal is left to the main process.
 */
export function useHand({ board, hasTurn, busy, play }: Player) {
  const held = ref<number | null>(null)
  const selected = ref<Target | null>(null)
  /** The first die of a pair, waiting in the bucket. */
  const waiting = ref<number | null>(null)
  /** What the pointer or the focus is on. */
  const nearDie = ref<number | null>(null)
  const nearTarget = ref<Target | null>(null)
  let queue: Promise<unknown> = Promise.resolve()

  const inTray = (id: number | null) => board().tray.find((die) => die.id === id)
  const active = computed(() => hasTurn() && board().phase === 'placing')
  const heldDie = computed(() => inTray(held.value))
  const waitingDie = computed(() => inTray(waiting.value))
  const loose = computed(() => board().tray.filter(({ id }) => id !== waiting.value))
  const looseDie = (id: number) => loose.value.find((die) => die.id === id)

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

  /** A gesture waits for the one before it, so that a quick second is neither lost nor stale. */
  function inTurn<Args extends unknown[]>(gesture: (...args: Args) => unknown) {
    return (...args: Args) => {
      const run = () => active.value && !busy() && gesture(...args)
      return (queue = queue.then(run, run))
    }
  }

  function clear(): void {
    held.value = selected.value = waiting.value = null
  }

  function move(move: RunMove): Promise<boolean> {
    held.value = null
    return play(move)
  }

  async function put(id: number, target: Target): Promise<boolean> {
    if (target !== 'bucket') return move({ place: id, on: target })
    held.value = null
    if (waiting.value === null) waiting.value = id
    else if (await move({ bucket: [waiting.value, id] })) clear()
    return true
  }

  async function touchDie(id: number, byKey: boolean): Promise<void> {
    const die = looseDie(id)
    const target = selected.value
    if (!die) return
    if (target === null || !fits(die, target)) {
      selected.value = null
      held.value = held.value === id ? null : id
      return
    }
    await put(id, target)
    // One throw is often followed by another, and the keys would have to find the bucket again.
    if (target === 'bucket' && byKey && loose.value.length > 1) selected.value = 'bucket'
    if (target === 'bucket' || loose.value.some((other) => fits(other, target))) return
    // The keys carry on to the next rectangle. A pointer would rather choose for itself.
    if (byKey) step(1)
    else selected.value = null
  }

  async function touchTarget(target: Target): Promise<void> {
    if (heldDie.value) await put(heldDie.value.id, target)
    else if (selected.value !== target) selected.value = target
    else if (target === 'bucket') clear()
    else selected.value = null
  }

  function touchPlaced(id: number, on: number) {
    return heldDie.value ? touchTarget(on) : move({ takeBack: id })
  }

  async function sendHome(id: number): Promise<void> {
    const [home, other] = looseDie(id)?.places ?? []
    if (home && !other) await put(id, home.on)
  }

  /** `from` is the rectangle that the die lay on. With no target, it goes to the tray. */
  async function drop(id: number, from: number | null, target: Target | null): Promise<void> {
    if (target === from || (from !== null && !(await move({ takeBack: id })))) return
    if (target !== null && !(await put(id, target)) && from !== null) await move({ undo: true })
  }

  /** A die waiting in the bucket is the last thing done, though it is no move yet. */
  async function undo(): Promise<void> {
    if (waiting.value !== null) waiting.value = null
    else if (board().canUndo) await move({ undo: true })
  }

  async function reset(): Promise<void> {
    clear()
    if (board().canReset) await move({ reset: true })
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
  watch(waitingDie, (die) => die ?? (waiting.value = null))

  return reactive({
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
    fits,
    bucketGives,
    clear,
    inTurn,
    touchDie: inTurn(touchDie),
    touchTarget: inTurn(touchTarget),
    touchPlaced: inTurn(touchPlaced),
    sendHome: inTurn(sendHome),
    drop: inTurn(drop),
    step: inTurn(step),
    undo: inTurn(undo),
    redo: inTurn(() => board().canRedo && move({ redo: true })),
    reset: inTurn(reset),
  })
}

export type Hand = ReturnType<typeof useHand>
