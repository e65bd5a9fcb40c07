import { countUp } from '../games/hero-run/round/cues/count-up'
import { playOut as playRunMove } from '../games/hero-run/round/cues/play-out'
import { useScene as useRunScene } from '../games/hero-run/round/cues/scene'
import { playOut as playStroke } from '../games/tennis/court/rally'
import { useScene as useCourtScene } from '../games/tennis/court/scene'
import { Show } from '../play/show'
import type { Heard, Rehearsals, Rehearsed } from './types'

declare function setImmediate(then: (value: void) => void): void

/** A show on a clock of its own, which jumps to the end of each wait. */
class Rehearsal extends Show {
  now = 0
  readonly waits: { readonly until: number; end(): void }[] = []

  override wait(ms: number): Promise<void> {
    if (this.skipped) return Promise.resolve()
    return new Promise((end) => this.waits.push({ until: this.now + ms * this.pace, end }))
  }

  override animate(_element: unknown, _frames: unknown, ms: number): Promise<void> {
    return this.wait(ms)
  }
}

/** Runs one of the screens' own scripts with no screen, and no waiting. */
export async function rehearse(
  pace: number,
  script: (show: Show) => Promise<void>,
): Promise<Rehearsed> {
  const heard: Heard[] = []
  const show: Rehearsal = new Rehearsal(pace, (sound, manner) =>
    heard.push({ sound, ...manner, ms: show.now }),
  )
  let over = false
  const played = script(show).finally(() => (over = true))
  for (;;) {
    await new Promise(setImmediate)
    if (over) return played.then(() => ({ ms: show.now, heard }))
    const soonest = show.waits.sort((a, b) => a.until - b.until).shift()!
    show.now = soonest.until
    soonest.end()
  }
}

const NOTHING = { querySelector: () => null, querySelectorAll: () => [] } as unknown as HTMLElement

export const rehearsals: Rehearsals = {
  stroke: (move, pace, gala = false) =>
    rehearse(pace, (show) =>
      playStroke({
        ...move,
        scene: useCourtScene(),
        show,
        court: NOTHING,
        tumble: true,
        audience: { people: [true, true], backers: gala ? [3, 3] : [0, 0], final: gala },
      }),
    ),
  runMove: ({ shown, next, cues }, pace) =>
    rehearse(pace, (show) =>
      playRunMove({ scene: useRunScene(), show, screen: NOTHING, shown }, next, cues),
    ),
  countUp: ({ shown, cues }, pace) =>
    rehearse(pace, (show) =>
      countUp(
        { scene: useRunScene(), show, screen: NOTHING, shown },
        cues.find((cue) => cue.type === 'round-ended')!,
      ),
    ),
}
