import { hasSets, type TennisCue } from '#shared/tennis/types'
import { sideName } from '#shared/tennis/words'
import { brief } from '../../../ui/format'
import { linger } from '../../../play/linger'
import { crowdAt, isSetback, panOf } from './audience'
import type { Script } from './scene'
import { LONG_RALLY, tensionOf, timingOf } from './tension'

type Point = Extract<TennisCue, { type: 'point' }>

function rouseCrowd({ show, court, shown, audience }: Script, point: Point): void {
  const { cheer, groan } = crowdAt(shown, audience, point)
  if (cheer > 0) show.sound('applause', { level: cheer, pan: panOf(point.side) })
  if (groan > 0) show.sound('groan', { level: groan, pan: -panOf(point.side) })
  // The crowd holds nobody up, and goes on cheering into the next point.
  if (show.skipped) return
  const hops = Array.from({ length: 3 + 2 * Math.round(3 * cheer) }, (_, step) => ({
    transform: `translateY(${step % 2 === 0 ? 0 : -0.2 - 0.75 * cheer}rem)`,
  }))
  court.querySelectorAll('[data-part="fans"]').forEach((row, nth) => {
    row.animate(hops, { duration: 130 * hops.length * show.pace, delay: 70 * nth })
  })
}

export async function playPoint(script: Script, point: Point): Promise<void> {
  const { scene, show, shown, next, audience } = script
  const { side, prize } = point
  rouseCrowd(script, point)

  if (prize === 'match') {
    const lost = isSetback(audience, side)
    show.sound(lost ? 'defeat' : audience.final ? 'fanfare' : 'victory')
    scene.moment = {
      text: hasSets(next.setup.format) ? 'Game, set and match!' : 'Game and match!',
      tone: lost ? 'plain' : 'gold',
    }
    return show.wait(1100)
  }
  await show.wait(timingOf(shown).point)
  if (prize !== 'point') {
    show.sound('game', { level: prize === 'set' ? 1 : 0 })
    linger(scene, show, {
      text: `${prize === 'set' ? 'Set' : 'Game'}, ${sideName(next.setup.players.map(brief), side)}`,
      tone: 'plain',
    })
  } else if (tensionOf(next) > 1) {
    show.sound(next.call!.stakes === 'match' ? 'match-point' : 'set-point')
    linger(scene, show, { text: next.call!.text, tone: 'alarm' })
  } else {
    show.sound('point', { pan: panOf(side) })
    if (shown.rally >= LONG_RALLY)
      linger(scene, show, { text: `A rally of ${shown.rally}`, tone: 'plain' })
  }
}
