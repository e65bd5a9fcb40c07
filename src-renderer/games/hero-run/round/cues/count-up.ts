import type { Contribution } from '#shared/hero-run/effects'
import type { RoundEndedCue, RunView, ScoreAndDamage } from '#shared/hero-run/types'
import { playSound, type Sound } from '../../../../services/sound'
import type { Show } from '../../../../play/show'
import { isPerfect } from '../../words'
import type { Scene } from './scene'

export interface Stage {
  readonly scene: Scene
  readonly show: Show
  readonly screen: HTMLElement
  /** The position on the screen, from before the move. */
  readonly shown: RunView
}

const SHAKE = [0, -7, 5, 0].map((turn) => ({ rotate: `${turn}deg` }))

/** Resolves the rectangles in turn, each after the traits and relics that bear on it. */
export async function countUp(stage: Stage, round: RoundEndedCue): Promise<void> {
  const { scene, show, screen } = stage
  const { rectangles, effects, damage, heal, health } = round
  const before = stage.shown.seats[round.seat]!
  const acts = rectangles.flatMap((rectangle) => rectangle.effects).length + effects.length
  // A crowded round is counted faster, so that it takes little longer than an early one.
  const beat = Math.min(420, 2400 / rectangles.length)
  const act = Math.min(700, 5000 / acts)
  const sound = (name: Sound) => show.skipped || playSound(name)
  const sum = { score: before.score, health: before.health }

  function add(change: ScoreAndDamage): void {
    sum.score += change.score
    sum.health -= change.damage
    scene.counting = { ...sum, health: Math.max(0, sum.health) }
  }

  async function lightUp(effect: Contribution, on: number | null): Promise<void> {
    scene.acting = { effect, on }
    sound(effect.kind === 'relic' ? 'reward' : 'net')
    await show.wait(act)
    scene.acting = null
  }

  add({ score: 0, damage: 0 })
  for (const [on, rectangle] of rectangles.entries()) {
    for (const effect of rectangle.effects) await lightUp(effect, on)
    const through = rectangle.damage > 0
    scene.counted++
    add(rectangle)
    scene.hero = through ? 'hurt' : null
    scene.villain = through ? 'gloat' : 'hurt'
    sound(through ? 'hurt' : 'block')
    const struck = screen.querySelector(`[data-part="${through ? 'hero' : 'villain'}"]`)
    void show.animate(struck, SHAKE, beat)
    await show.wait(beat)
  }
  for (const effect of effects) {
    add(effect)
    await lightUp(effect, null)
  }

  scene.counting = { score: before.score + round.score, health }
  if (damage === 0) {
    playSound(isPerfect(round) ? 'perfect' : 'block')
    scene.hero = 'cheer'
    scene.moment = { text: isPerfect(round) ? 'Perfect block!' : 'Shielded!', tone: 'gold' }
  }
  await show.wait(damage === 0 ? 1000 : heal > 0 ? 700 : 350)
  scene.moment = null
}
