import type { RoundEndedCue, RunView } from '#shared/hero-run/types'
import type { Show } from '../../../../play/show'
import { isPerfect } from '../../words'
import { beatsOf, closingMs } from './beats'
import type { Scene } from './scene'

export interface Stage {
  readonly scene: Scene
  readonly show: Show
  readonly screen: HTMLElement
  /** The position on the screen, from before the move. */
  readonly shown: RunView
}

const SHAKE = [0, -7, 5, 0].map((turn) => ({ rotate: `${turn}deg` }))

/** Plays a round's beats, each on a higher note than the last, up to its result. */
export async function countUp(stage: Stage, round: RoundEndedCue): Promise<void> {
  const { scene, show, screen } = stage
  const before = stage.shown.seats[round.seat]!
  const result = { score: before.score + round.score, health: round.health }
  const sum = { score: before.score, health: before.health }
  scene.counting = { ...sum }
  // A hero whom a shield is about to save is never shown with no health.
  const least = Math.min(1, round.health)

  function strike(hero: boolean, ms: number): void {
    scene.hero = hero ? 'hurt' : null
    scene.villain = hero ? 'gloat' : 'hurt'
    void show.animate(screen.querySelector(`[data-part="${hero ? 'hero' : 'villain'}"]`), SHAKE, ms)
  }

  const beats = beatsOf(round)
  for (const [nth, { of, effects, score, damage, hush, ms }] of beats.entries()) {
    if (hush > 0) {
      Object.assign(scene, { acting: [], called: null })
      await show.wait(hush)
    }
    sum.score += score
    sum.health -= damage
    scene.counting =
      nth === beats.length - 1 ? result : { ...sum, health: Math.max(least, sum.health) }
    scene.acting = effects.map(({ id }) => id)
    const level = nth / Math.max(10, beats.length - 1)

    if (of === 'rectangle') {
      const through = round.rectangles[scene.counted++]!.damage > 0
      strike(through, ms)
      show.detail(through ? 'hurt' : 'block', { level })
    } else {
      scene.called = { effects, big: of === 'big' }
      const against = damage > 0 || score < 0
      if (of === 'big') strike(against, ms / 2)
      show.detail(of === 'small' ? 'effects' : against ? 'blow' : 'windfall', { level })
    }
    await show.wait(ms)
  }

  Object.assign(scene, { acting: [], called: null })
  if (round.damage === 0) {
    show.sound(isPerfect(round) ? 'perfect' : 'shielded')
    scene.hero = 'cheer'
    scene.moment = { text: isPerfect(round) ? 'Perfect block!' : 'Unhurt!', tone: 'gold' }
  } else if (show.skipped) show.sound('hurt')
  await show.wait(closingMs(round))
  scene.moment = null
}
