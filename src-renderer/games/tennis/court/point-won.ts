import { hasSets, type TennisCue } from '#shared/tennis/types'
import { sideName } from '#shared/tennis/words'
import { brief } from '../../../ui/format'
import { playApplause, playSound } from '../../../services/sound'
import { linger } from '../../../play/linger'
import type { Script } from './scene'
import { pausesAt, tensionOf } from './tension'

export async function playPoint(
  { scene, show, court, next, tension }: Script,
  { side, prize }: Extract<TennisCue, { type: 'point' }>,
): Promise<void> {
  if (tension > 0) playApplause(tension / 3)
  court.querySelectorAll('[data-part="fans"]').forEach((row, nth) => {
    const height = 0.2 + 0.25 * tension
    const hops = Array.from({ length: 3 + 2 * tension }, (_, step) => ({
      transform: `translateY(${step % 2 === 0 ? 0 : -height}rem)`,
    }))
    // The crowd holds nobody up, and goes on cheering into the next point.
    if (!show.skipped)
      row.animate(hops, { duration: 130 * hops.length * show.pace, delay: 70 * nth })
  })

  if (prize === 'match') {
    playSound('victory')
    scene.moment = {
      text: hasSets(next.setup.format) ? 'Game, set and match!' : 'Game and match!',
      tone: 'gold',
    }
    return show.wait(1100)
  }
  await show.wait(pausesAt(tension).point)
  if (prize !== 'point') {
    playSound('game')
    linger(scene, show, {
      text: `${prize === 'set' ? 'Set' : 'Game'}, ${sideName(next.setup.players.map(brief), side)}`,
      tone: 'plain',
    })
  } else if (tensionOf(next) > 1) {
    playSound('tension')
    linger(scene, show, { text: next.call!.text, tone: 'alarm' })
  } else {
    playSound('point')
  }
}
