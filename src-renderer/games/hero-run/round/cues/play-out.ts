import type { RunCue, RunView, WagerResult } from '#shared/hero-run/types'
import { brief } from '../../../../ui/format'
import type { Sound } from '../../../../services/sound/compose'
import { linger } from '../../../../play/linger'
import { curtainFor } from '../../road/curtains'
import { countUp, type Stage } from './count-up'
import { AT_REST } from './scene'

const SOUNDS: Partial<Record<RunCue['type'], Sound>> = {
  placed: 'place',
  'taken-back': 'take-back',
  undone: 'take-back',
  redone: 'place',
  reset: 'handful',
  bucketed: 'bucket',
  'power-used': 'power',
  rewarded: 'reward',
  forked: 'road',
  stopped: 'stop',
  chose: 'reward',
  rested: 'rest',
  dealt: 'handful',
  died: 'defeat',
}

/** Follows `WagerRoll`, whose dice set off over 1.3 s and take 0.4 s each to fall. */
async function rollWager({ scene, show }: Stage, wager: WagerResult): Promise<void> {
  scene.wager = wager
  show.detail('rattle')
  await show.wait(400)
  let hits = 0
  for (const { hit } of wager.dice) {
    show.detail(hit ? 'block' : 'land', { level: hit ? hits++ / 10 : 0 })
    await show.wait(1300 / wager.dice.length)
  }
  await show.wait(400)
  show.sound(wager.won ? 'perfect' : 'wager-lost')
}

export async function playOut(stage: Stage, next: RunView, cues: readonly RunCue[]) {
  const { scene, show, shown } = stage
  // Choosing a wager wins nothing yet.
  const wagered = cues.some(({ type }) => type === 'wagered')
  for (const cue of cues) {
    const curtain = curtainFor(cue, shown, next)
    scene.curtain = show.skipped ? null : curtain
    if (curtain) {
      show.sound(curtain.sound)
      await show.wait(curtain.ms)
    }
    const sound = SOUNDS[cue.type]
    if (sound && !(cue.type === 'chose' && wagered)) show.sound(sound)

    if (cue.type === 'round-ended') await countUp(stage, cue)
    if (cue.type === 'wagered') await rollWager(stage, cue)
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
