import { nextTick, shallowReactive } from 'vue'
import { hasSets, type StrokeEvent, type TennisEvent } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import { sideName } from '#shared/tennis/words'
import { brief } from '../../app/format'
import { playSound } from '../../app/sound'
import { linger } from '../../play/linger'
import type { Moment } from '../../play/MomentBanner.vue'
import type { Show } from '../../play/show'
import { flightOf, placeAt, racketOf, shapeOf, type Spot } from './geometry'

/** What is on the court only while a stroke plays out. */
export interface Scene {
  stroke: StrokeEvent | null
  /** The die is still in the air. */
  rolling: boolean
  /** Where the ball is heading or has come to rest. */
  ball: Spot | null
  moment: Moment | null
  call: Moment | null
}

export const useScene = () =>
  shallowReactive<Scene>({ stroke: null, rolling: false, ball: null, moment: null, call: null })

interface Script {
  readonly scene: Scene
  readonly show: Show
  readonly court: HTMLElement
  /** The position that the move leads to. */
  readonly next: TennisView
  readonly events: readonly TennisEvent[]
  /** A real die has already landed on the table. */
  readonly tumble: boolean
}

export async function playOut(script: Script): Promise<void> {
  for (const event of script.events) {
    if (event.type === 'stroke') await playStroke(script, event)
    if (event.type === 'point') await playPoint(script, event)
  }
  Object.assign(script.scene, { stroke: null, ball: null, moment: null })
}

async function playStroke(
  { scene, show, court, next, tumble }: Script,
  stroke: StrokeEvent,
): Promise<void> {
  const part = (name: string) => court.querySelector(`[data-part="${name}"]`)
  const seats = next.setup.players.length
  const from = stroke.seat % 2 === 0 ? -1 : 1
  Object.assign(scene, { stroke, rolling: tumble, moment: null })
  await nextTick()

  if (tumble) {
    if (!show.skipped) playSound('roll')
    const tumbling = [
      { transform: `translate(${from * 9}rem, -5rem) rotate(${from * 620}deg) scale(0.5)` },
      { transform: `translate(${from * 4}rem, 0.4rem) rotate(${from * 290}deg)`, offset: 0.4 },
      { transform: `translate(${from * 2}rem, -1.6rem) rotate(${from * 130}deg)`, offset: 0.62 },
      { transform: `translate(${from * 0.5}rem, 0) rotate(${from * 25}deg)`, offset: 0.85 },
      { transform: 'none' },
    ]
    await show.animate(part('die'), tumbling, 480)
    scene.rolling = false
    await show.wait(140)
  }

  if (stroke.roll === 20) {
    playSound('twenty')
    scene.moment = { text: 'Natural 20!', tone: 'gold' }
    await show.animate(
      part('die'),
      [{ scale: 1 }, { scale: 1.45 }, { scale: 1 }],
      650,
      'ease-in-out',
    )
  }
  if (stroke.outcome === 'broke') {
    playSound('crack')
    scene.moment = { text: 'Racket broken!', tone: 'alarm' }
    const shake = [0, -0.5, 0.45, -0.3, 0.2, 0].map((x) => ({ translate: `${x}rem` }))
    void show.animate(court, shake, 350)
    const flung = [
      { transform: 'none' },
      { transform: 'translate(-1rem, -5rem) rotate(-400deg)' },
      { transform: 'translate(-3rem, 3rem) rotate(-760deg)', opacity: 0 },
    ]
    return show.animate(part(`racket-${stroke.seat}`), flung, 900, 'ease-out')
  }

  playSound(stroke.outcome === 'in' ? 'hit' : 'net')
  const shape = shapeOf(stroke.stroke)
  const flight = flightOf(
    shape,
    racketOf(stroke.seat, seats),
    racketOf(stroke.to, seats),
    stroke.outcome === 'in',
  )
  scene.ball = flight.at(-1)!
  void show.animate(
    part(`racket-${stroke.seat}`),
    [{ rotate: '-50deg' }, { rotate: '65deg' }, { rotate: '0deg' }],
    320,
    'ease-out',
  )
  await show.animate(part('ball'), flight.map(placeAt), shape.ms)
}

async function playPoint(
  { scene, show, next }: Script,
  { side, prize }: Extract<TennisEvent, { type: 'point' }>,
): Promise<void> {
  if (prize === 'match') {
    playSound('victory')
    scene.moment = {
      text: hasSets(next.setup.format) ? 'Game, set and match!' : 'Game and match!',
      tone: 'gold',
    }
    return show.wait(1100)
  }
  await show.wait(220)
  if (prize !== 'point') {
    playSound('game')
    linger(scene, show, {
      text: `${prize === 'set' ? 'Set' : 'Game'}, ${sideName(next.setup.players.map(brief), side)}`,
      tone: 'plain',
    })
  } else if (next.call?.stakes === 'match' || next.call?.stakes === 'set') {
    playSound('tension')
    linger(scene, show, { text: next.call.text, tone: 'alarm' })
  } else {
    playSound('point')
  }
}
