import type { RunEvent, RunView } from '#shared/hero-run/types'
import { brief } from '../../../app/format'
import { playSound, type Sound } from '../../../app/sound'
import { linger } from '../../../play/linger'
import { curtainFor } from '../road/curtains'
import { countUp, type Stage } from './count-up'
import { AT_REST } from './scene'

const SOUNDS: Partial<Record<RunEvent['type'], Sound>> = {
  placed: 'place',
  'taken-back': 'place',
  undone: 'place',
  redone: 'place',
  reset: 'roll',
  bucketed: 'bucket',
  'power-used': 'twenty',
  rewarded: 'reward',
  rested: 'game',
  dealt: 'roll',
  died: 'defeat',
}

export async function playOut(stage: Stage, next: RunView, events: readonly RunEvent[]) {
  const { scene, show, shown } = stage
  // A Fill is several placings, and makes one sound.
  const heard = new Set<Sound | undefined>()
  for (const event of events) {
    scene.curtain = show.skipped ? null : curtainFor(event, shown, next)
    if (scene.curtain) {
      playSound(scene.curtain.sound)
      await show.wait(scene.curtain.ms)
    }
    const sound = SOUNDS[event.type]
    if (sound && !heard.has(sound)) playSound(sound)
    heard.add(sound)

    if (event.type === 'round-ended') await countUp(stage, event)
    if (event.type === 'rested' && event.heal > 0) {
      scene.hero = 'cheer'
      scene.villain = 'hurt'
      scene.moment = { text: `A rest heals ${event.heal}`, tone: 'gold' }
      await show.wait(1200)
    }
    if (event.type === 'died') {
      scene.hero = 'fallen'
      scene.villain = 'gloat'
      scene.moment = { text: `${next.seats[event.seat]!.hero.name} has fallen`, tone: 'alarm' }
      await show.wait(1400)
    }
  }
  Object.assign(scene, AT_REST)
  if (next.toPlay !== null && next.toPlay !== shown.toPlay && events.length > 0)
    linger(scene, show, { text: `Over to ${brief(next.seats[next.toPlay]!.name)}`, tone: 'plain' })
}
