import { shallowReactive } from 'vue'
import type { RoundEndedEvent, RunEvent, RunView } from '#shared/hero-run/types'
import { brief, count } from '../../../app/format'
import { playSound, type Sound } from '../../../app/sound'
import { linger } from '../../../play/linger'
import type { Moment } from '../../../play/MomentBanner.vue'
import type { Show } from '../../../play/show'
import { faceName } from '../pieces/colours'

/** What is on the table only while the end of a round plays out. */
export interface Scene {
  /** How many rectangles have been counted, with the score and damage so far. */
  counted: number
  score: number
  damage: number
  moment: Moment | null
  call: Moment | null
}

const AT_REST = { counted: 0, score: 0, damage: 0, moment: null }

export const useScene = () => shallowReactive<Scene>({ ...AT_REST, call: null })

const SOUNDS: Partial<Record<RunEvent['type'], Sound>> = {
  placed: 'place',
  'taken-back': 'place',
  undone: 'place',
  redone: 'place',
  reset: 'roll',
  bucketed: 'bucket',
  rewarded: 'reward',
  dealt: 'roll',
}

interface Script {
  readonly scene: Scene
  readonly show: Show
  readonly screen: HTMLElement
  readonly next: RunView
  readonly events: readonly RunEvent[]
}

export async function playOut(script: Script): Promise<void> {
  const { scene, show, next } = script
  for (const event of script.events) {
    const sound = SOUNDS[event.type]
    if (sound) playSound(sound)
    if (event.type === 'round-ended') await countUp(script, event)
    if (event.type === 'died') {
      playSound('defeat')
      scene.moment = { text: `${next.seats[event.seat]!.hero.name} has fallen`, tone: 'alarm' }
      await show.wait(1400)
    }
    if (event.type === 'dealt' && next.seats.length > 1) {
      linger(scene, show, { text: `Over to ${brief(next.seats[event.seat]!.name)}`, tone: 'plain' })
    }
  }
  Object.assign(scene, AT_REST)
}

async function countUp(
  { scene, show, screen }: Script,
  { rectangles, damage }: RoundEndedEvent,
): Promise<void> {
  // A crowded round is counted faster, so that it takes no longer than an early one.
  const beat = Math.min(420, 2400 / rectangles.length)
  for (const rectangle of rectangles) {
    scene.counted++
    scene.score += rectangle.score
    scene.damage += rectangle.damage
    if (!show.skipped) playSound(rectangle.damage > 0 ? 'hurt' : 'block')
    const struck = screen.querySelector(
      `[data-part="${rectangle.damage > 0 ? 'hero' : 'villain'}"]`,
    )
    void show.animate(
      struck,
      [0, -7, 5, 0].map((turn) => ({ rotate: `${turn}deg` })),
      beat,
    )
    await show.wait(beat)
  }
  if (damage === 0) {
    playSound('perfect')
    scene.moment = { text: 'Perfect block!', tone: 'gold' }
  }
  await show.wait(damage === 0 ? 1000 : 350)
}

/** What a move did, for screen readers. */
export function accountOf(events: readonly RunEvent[], { seats, end }: RunView): string {
  const lines = events.map((event) => {
    switch (event.type) {
      case 'placed':
        return `Placed the ${faceName(event.die)}.`
      case 'undone':
        return 'Undone.'
      case 'redone':
        return 'Redone.'
      case 'reset':
        return 'The round is reset.'
      case 'bucketed':
        return `The bucket gives a ${faceName(event.made)}.`
      case 'round-ended':
        return `Scored ${event.score} and took ${event.damage} damage. Health ${event.health}, score ${event.total}.`
      case 'died':
        return `${seats[event.seat]!.hero.name} has fallen.`
      case 'dealt':
        return `Round ${event.round} for ${seats[event.seat]!.name}: ${event.villain.name} makes ${count(event.rectangles.length, 'attack')}. Dice: ${event.dice.map(faceName).join(', ')}.`
      default:
        return ''
    }
  })
  return [
    ...lines,
    end ? `Ending now scores ${end.score} and costs ${end.damage} health.` : '',
  ].join(' ')
}
