import { computed, reactive, ref, watch } from 'vue'
import type { Die, RunMove, RunView, TrayDie } from '#shared/hero-run/types'
import { useAim } from './aim'
import { keyedAmong } from './keyed'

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
 * What the player is in the middle of doing: a die picked up, a target selected or a power taken
 * up. Clicks, drags and keys all come through here. Whether a move is legal is left to the main process.
 */
export function useHand({ board, hasTurn, busy, play }: Player) {
  const picked = ref<number | null>(null)
  const selected = ref<Target | null>(null)
  /** The first die of a pair, waiting in the bucket. */
  const waiting = ref<number | null>(null)
  /** What the pointer or the focus is on. */
  const nearDie = ref<number | null>(null)
  const nearTarget = ref<Target | null>(null)
  const nearFill = ref<number | null>(null)
  const aim = useAim(() => board().power)
  let lastTouched: number | undefined
  let queue: Promise<unknown> = Promise.resolve()

  const inTray = (id: number | null) => board().tray.find((die) => die.id === id)
  const active = computed(() => hasTurn() && board().phase === 'placing')
  const pickedDie = computed(() => inTray(picked.value))
  const waitingDie = computed(() => inTray(waiting.value))
  const loose = computed(() => board().tray.filter(({ id }) => id !== waiting.value))
  const looseDie = (id: number) => loose.value.find((die) => die.id === id)

  const fits = (die: TrayDie, target: Target) =>
    target === 'bucket' ? !board().noBucket : die.places.some(({ on }) => on === target)
  const bucketGives = (die: Die) =>
    waitingDie.value && board().bucket[waitingDie.value.value - 1]![die.value - 1]!

  /** The die and target of the move that the next click would make. */
  const next = computed(() => ({
    die: pickedDie.value ?? inTray(nearDie.value),
    target: pickedDie.value ? nearTarget.value : selected.value,
  }))
  const preview = computed(() => next.value.die?.places.find(({ on }) => on === next.value.target))

  const keyed = computed(() => {
    const target = selected.value
    return keyedAmong(target === null ? [] : loose.value.filter((die) => fits(die, target)))
  })
  /** The rectangle that Fill's key is for: the selected one or, with none, the first it can fill. */
  const nextFill = computed(() => selected.value ?? board().fills.findIndex(Boolean))

  /** The likeliest thing to touch next: a home for the die in the hand, or else a die that has one. */
  const offer = computed((): { die?: number; target?: Target } => {
    if (!active.value || aim.begun) return {}
    const held = pickedDie.value
    if (held) return { target: waitingDie.value ? 'bucket' : (held.places[0]?.on ?? 'bucket') }
    const hasUse = (die: TrayDie) =>
      selected.value === null ? waitingDie.value || die.places.length > 0 : keyed.value.has(die.id)
    return { die: loose.value.find(hasUse)?.id }
  })

  /** A gesture waits for the one before it, so that a quick second is neither lost nor stale. */
  function inTurn<Args extends unknown[]>(gesture: (...args: Args) => unknown) {
    return (...args: Args) => {
      const run = () => active.value && !busy() && gesture(...args)
      return (queue = queue.then(run, run))
    }
  }

  function clear(): void {
    picked.value = selected.value = waiting.value = null
    aim.cancel()
  }

  function move(move: RunMove): Promise<boolean> {
    picked.value = null
    aim.cancel()
    return play(move)
  }

  async function put(id: number, target: Target): Promise<void> {
    picked.value = null
    if (target !== 'bucket') await move({ place: id, on: target })
    else if (waiting.value === null) waiting.value = id
    else if (await move({ bucket: [waiting.value, id] })) clear()
  }

  async function touchDie(id: number, byKey: boolean): Promise<void> {
    const die = looseDie(id)
    const target = selected.value
    if (!die) return
    lastTouched = id
    if (aim.offers('dice', id)) return pick(id)
    aim.cancel()
    if (target === null || !fits(die, target)) {
      selected.value = null
      picked.value = picked.value === id ? null : id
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
    if (target !== 'bucket' && aim.offers('on', target)) return pick(target)
    if (target === 'bucket' && board().noBucket) return
    aim.cancel()
    if (pickedDie.value) await put(pickedDie.value.id, target)
    else if (selected.value !== target) selected.value = target
    else if (target === 'bucket') clear()
    else selected.value = null
  }

  function touchPlaced(id: number, on: number) {
    return pickedDie.value || aim.begun ? touchTarget(on) : move({ takeBack: id })
  }

  async function pick(choice: number): Promise<void> {
    const power = aim.pick(choice)
    if (power) await move({ power })
  }

  /** A die already in the hand is the first pick. */
  async function touchPower(byKey: boolean): Promise<void> {
    const [begun, first] = [aim.begun, picked.value]
    clear()
    if (begun) return
    aim.begin(byKey)
    if (first !== null && aim.offers('dice', first)) await pick(first)
  }

  async function fill(on: number): Promise<void> {
    nearFill.value = null
    if (board().fills[on] && (await move({ fill: on })) && selected.value === on) step(1)
  }

  /** A double click. Its first click may have been on whatever stood there before this die. */
  async function sendHome(id: number): Promise<void> {
    const [home, other] = looseDie(id)?.places ?? []
    if (id === lastTouched && home && !other && !aim.begun) await put(id, home.on)
  }

  /** `from` is the rectangle that the die lay on. With no target, it goes to the tray. */
  async function drop(id: number, from: number | null, target: Target | null): Promise<void> {
    if (target === from || (target === 'bucket' && board().noBucket)) return
    if (from !== null && typeof target === 'number') await move({ shift: id, to: target })
    else if ((from === null || (await move({ takeBack: id }))) && target !== null)
      await put(id, target)
  }

  /** A power taken up or a die waiting in the bucket is the last thing done, though no move. */
  async function undo(): Promise<void> {
    if (aim.begun) aim.cancel()
    else if (waiting.value !== null) waiting.value = null
    else if (board().canUndo) await move({ undo: true })
  }

  async function reset(): Promise<void> {
    clear()
    if (board().canReset) await move({ reset: true })
  }

  /** Selects the next rectangle along that could take a die. */
  function step(by: 1 | -1): void {
    if (aim.begun) return aim.step(by)
    const { length } = board().rectangles
    const from = typeof selected.value === 'number' ? selected.value : by === 1 ? -1 : 0
    const order = Array.from({ length }, (_, n) => (from + by * (n + 1) + length) % length)
    picked.value = null
    selected.value = order.find((on) => loose.value.some((die) => fits(die, on))) ?? null
  }

  watch(() => [board().round, board().seat, board().phase].join(), clear)
  watch(waitingDie, (die) => die ?? (waiting.value = null))

  return reactive({
    picked,
    selected,
    waiting,
    nearDie,
    nearTarget,
    nearFill,
    aim,
    nextFill,
    offer,
    active,
    pickedDie,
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
    touchPower: inTurn(touchPower),
    fill: inTurn(fill),
    sendHome: inTurn(sendHome),
    drop: inTurn(drop),
    step: inTurn(step),
    undo: inTurn(undo),
    redo: inTurn(() => board().canRedo && move({ redo: true })),
    reset: inTurn(reset),
  })
}

export type Hand = ReturnType<typeof useHand>
