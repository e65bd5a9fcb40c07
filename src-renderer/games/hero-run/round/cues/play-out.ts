import type { RunCue, RunView } from '#shared/hero-run/types'
import { brief } from '../../../../ui/format'
import { playSound, type Sound } from '../../../../services/sound'
import { linger } from '../../../../play/linger'
import { curtainFor } from '../../road/curtains'
import { countUp, type Stage } from './count-up'
import { AT_REST } from './scene'

const SOUNDS: Partial<Record<RunCue['type'], Sound>> = {
  placed: 'place',
  'taken-back': 'place',
  undone: 'place',
  redone: 'place',
  reset: 'roll',
  bucketed: 'bucket',
  'power-used': 'twenty',
  rewarded: 'reward',
  chose: 'reward',
  wagered: 'roll',
  rested: 'game',
  dealt: 'roll',
  died: 'defeat',
}

export async function playOut(stage: Stage, next: RunView, cues: readonly RunCue[]) {
  const { scene, show, shown } = stage
  // A Fill is several placings, and makes one sound.
  const heard = new Set<Sound | undefined>()
  for (const cue of cues) {
    scene.curtain = show.skipped ? null : curtainFor(cue, shown, next)
    if (scene.curtain) {
      playSound(scene.curtain.sound)
      await show.wait(scene.curtain.ms)
    }
    const sound = SOUNDS[cue.type]
    if (sound && !heard.has(sound)) playSound(sound)
    heard.add(sound)

    if (cue.type === 'round-ended') await countUp(stage, cue)
    if (cue.type === 'wagered') {
      scene.wager = cue
      await show.wait(2100)
      playSound(cue.won ? 'perfect' : 'hurt')
    }
    if (cue.type === 'rested' && cue.heal > 0) {
      scene.hero = 'cheer'
      scene.villain = 'hurt'
      scene.moment = { text: `A rest heals ${cue.heal}`, tone: 'gold' }
      await show.wait(1200)
    }
    if (cue.type === 'died') {
      scene.hero = 'fallen'
      scene.villain = 'gloat'
      scene.moment = { text: `${next.seats[cue.seat]!.hero.name} has fallen`, tone: 'alarm' }
      await show.wait(1400)
    }
  }
  Object.assign(scene, AT_REST)
  if (next.toPlay !== null && next.toPlay !== shown.toPlay && cues.length > 0)
    linger(scene, show, { text: `Over to ${brief(next.seats[next.toPlay]!.name)}`, tone: 'plain' })
}
