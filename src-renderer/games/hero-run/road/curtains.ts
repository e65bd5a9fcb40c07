import type { EffectCard } from '#shared/hero-run/effects'
import type { RunCue, RunView } from '#shared/hero-run/types'
import { count } from '#shared/words'
import type { Sound } from '../../../services/sound/compose'
import type { Place } from '../pieces/PlaceGround.vue'
import { heroPortrait, villainPortrait } from '../portraits'

/** A scene that takes the whole screen for a moment. */
export interface Curtain {
  readonly tone: 'act' | 'boss' | 'win'
  readonly place: Place
  readonly figure: string
  readonly caption: string
  readonly title: string
  readonly line: string
  readonly traits?: readonly EffectCard[]
  /** The rule that a second attack will add. */
  readonly later?: EffectCard | null
  readonly sound: Sound
  readonly ms: number
}

export function curtainFor(cue: RunCue, shown: RunView, next: RunView): Curtain | null {
  const act = next.road?.acts[next.road.act]
  if (!act || !('seat' in cue)) return null
  const { hero } = next.seats[cue.seat]!
  if (cue.type === 'won') {
    return {
      tone: 'win',
      place: 'dawn',
      figure: heroPortrait(hero.id, 'cheer'),
      caption: `${shown.villain?.name} is beaten`,
      title: 'The sun comes up',
      line: `${hero.name} has walked the whole road. The health left over scores ${count(cue.bonus, 'point')}.`,
      sound: 'victory',
      ms: 5000,
    }
  }
  // In a race, only the first to reach a place is shown round it.
  if (next.round === shown.round) return null
  if (cue.type === 'forked' && cue.newAct) {
    return {
      tone: 'act',
      place: act.id,
      figure: heroPortrait(hero.id),
      caption: `Act ${next.road!.act + 1}`,
      title: act.name,
      line: act.line,
      sound: 'act',
      ms: 2800,
    }
  }
  if (cue.type !== 'dealt' || cue.villain.grade !== 'boss') return null
  const { id, name, line, traits, later } = cue.villain
  return {
    tone: 'boss',
    place: act.id,
    figure: villainPortrait(id, 'gloat'),
    title: name,
    sound: cue.again ? 'boss-again' : 'boss',
    ...(cue.again
      ? {
          caption: 'The second attack',
          line: 'It adds a rule.',
          traits: traits.slice(-1),
          ms: 2400,
        }
      : { caption: `The boss of ${act.name}`, line, traits, later, ms: 4200 }),
  }
}
