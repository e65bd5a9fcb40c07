import { nextTick } from 'vue'
import type { Seat, StrokeCue } from '#shared/tennis/types'
import { panOf } from './audience'
import { flightOf, IMPACT, placeAt, racketOf, shapeOf } from './geometry'
import { playPoint } from './point-won'
import { BARE, type Script } from './scene'
import { heatOf, LONG_RALLY, timingOf } from './tension'

export async function playOut(script: Script): Promise<void> {
  for (const cue of script.cues) {
    if (cue.type === 'stroke') await playStroke(script, cue)
    if (cue.type === 'point') await playPoint(script, cue)
  }
  Object.assign(script.scene, BARE)
}

const partOf = (court: HTMLElement, name: string) => court.querySelector(`[data-part="${name}"]`)

async function playStroke(script: Script, stroke: StrokeCue): Promise<void> {
  const { scene, show, tumble } = script
  const { draw } = stroke.stroke
  Object.assign(scene, {
    stroke,
    fall: script.next.fall,
    rolling: tumble && draw === undefined,
    moment: null,
  })
  if (scene.fall?.fresh && scene.fall.seat === stroke.seat) show.detail('fall')
  if (draw === undefined) {
    await rollDie(script, stroke.seat, stroke.roll, 140)
    return hitBall(script, stroke)
  }
  // A held die's stroke is known already, so the suspense is in the die that replaces it.
  const rolled = show.wait(280).then(() => rollDie(script, stroke.seat, draw, 340))
  await Promise.all([hitBall(script, stroke), rolled])
}

async function rollDie(
  script: Script,
  seat: Seat,
  value: number,
  readingMs: number,
): Promise<void> {
  const { scene, show, court, tumble, shown } = script
  const { tempo, teeter } = timingOf(shown)
  const pan = panOf(seat)
  const from = seat % 2 === 0 ? -1 : 1
  scene.die = { value: tumble ? null : value }
  await nextTick()
  const die = partOf(court, 'die')

  if (tumble) {
    show.detail('rattle', { pan })
    const tumbling = [
      { transform: `translate(${from * 9}rem, -5rem) rotate(${from * 620}deg) scale(0.5)` },
      { transform: `translate(${from * 4}rem, 0.4rem) rotate(${from * 290}deg)`, offset: 0.4 },
      { transform: `translate(${from * 2}rem, -1.6rem) rotate(${from * 130}deg)`, offset: 0.62 },
      { transform: `translate(${from * 0.5}rem, 0) rotate(${from * 25}deg)`, offset: 0.85 },
      { transform: 'none' },
    ]
    await show.animate(die, tumbling, 480 * tempo)
    if (teeter > 0) {
      show.detail('teeter', { pan })
      const teetering = [0, -16, 11, -6, 0].map((angle) => ({ rotate: `${from * angle}deg` }))
      await show.animate(die, teetering, teeter, 'ease-in-out')
    }
    Object.assign(scene, { rolling: false, die: { value } })
    show.detail('land', { pan })
    await show.wait(readingMs)
  }

  if (value === 20) {
    show.sound('twenty')
    scene.moment ??= { text: 'Natural 20!', tone: 'gold' }
    await show.animate(die, [{ scale: 1 }, { scale: 1.45 }, { scale: 1 }], 650, 'ease-in-out')
  }
}

async function hitBall(script: Script, stroke: StrokeCue): Promise<void> {
  const { scene, show, court, shown, next } = script
  const pan = panOf(stroke.seat)
  const part = (name: string) => partOf(court, name)
  const seats = next.setup.players.length
  if (stroke.outcome === 'broke') {
    show.sound('crack', { pan })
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

  const level = heatOf(shown)
  show.sound('shot' in stroke.stroke ? stroke.stroke.shot : 'serve', { level, pan })
  if (next.rally >= LONG_RALLY) show.detail('murmur', { level })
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
  const ms = shape.ms * timingOf(shown).tempo
  if (stroke.outcome === 'missed') void show.wait(IMPACT * ms).then(() => show.sound('net'))
  await show.animate(part('ball'), flight.map(placeAt), ms)
}
