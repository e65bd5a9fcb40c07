import type { PlaySound } from '../services/sound/compose'

/** The playing-out of one move. Skipping it lets the rest of its script run with no waiting. */
export class Show {
  readonly #cut = new Set<() => void>()
  #skipped: boolean

  constructor(
    readonly pace: number,
    /** For what is heard even if the show is skipped, such as how a move came out. */
    readonly sound: PlaySound,
  ) {
    this.#skipped = pace === 0
  }

  get skipped(): boolean {
    return this.#skipped
  }

  skip(): void {
    this.#skipped = true
    for (const cut of this.#cut) cut()
    this.#cut.clear()
  }

  /** For a sound that only goes with its animation. */
  readonly detail: PlaySound = (sound, manner) => {
    if (!this.#skipped) this.sound(sound, manner)
  }

  wait(ms: number): Promise<void> {
    if (this.#skipped) return Promise.resolve()
    return new Promise((resolve) => {
      this.#cut.add(resolve)
      setTimeout(resolve, ms * this.pace)
    })
  }

  async animate(
    element: Element | null | undefined,
    frames: Keyframe[],
    ms: number,
    easing = 'linear',
  ): Promise<void> {
    if (this.#skipped || !element) return
    const animation = element.animate(frames, { duration: ms * this.pace, easing })
    this.#cut.add(() => animation.finish())
    await animation.finished
  }
}
