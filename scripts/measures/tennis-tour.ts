import { must } from '#shared/result'
import type { RivalId } from '#shared/tennis/tour'
import { seededDice } from '../../src-main/rules/dice'
import { chooseStroke } from '../../src-main/rules/tennis/computer'
import { startMatch } from '../../src-main/rules/tennis/match'
import { STYLE_CARDS, styleFor } from '../../src-main/rules/tennis/styles'
import { TOUR_EDITION, habitOf } from '../../src-main/rules/tennis/tour/editions'
import { RIVALS, TOUR } from '../../src-main/rules/tennis/tour/rivals'
import { rateOf, trial, type Rate } from './tennis/luck'
import { dealt, setupOf, type Player } from './tennis/play'
import { percent, printHead, printRow, sampleSize } from './tennis/report'
import { COUNTERS, tourist } from './tennis/tourists'

const MATCHES = sampleSize(1000)
const EVERY_STYLE = STYLE_CARDS.map(({ id }) => id)
const LEAST_GAIN = 0.08
const WIDEST_MARGIN = 0.03

/** The share of singles tiebreaks that `player` wins. */
function against(id: RivalId, held: boolean, player: Player, styles = EVERY_STYLE): Rate {
  const rival = { ...RIVALS[id], habit: habitOf(id) }
  const ownDice = seededDice('whim', id)
  const computer: Player = (match) => chooseStroke(match, rival, ownDice)
  const trials = Array.from({ length: MATCHES }, (_, nth) => {
    // One style after another, so that the coach solves each pairing once.
    const style = styles[Math.floor((nth * styles.length) / MATCHES)]!
    const dice = seededDice('tiebreak', nth)
    const setup = {
      ...setupOf('advanced', 'tiebreak'),
      styles: [style, rival.style].map((each) => must(styleFor(each, { held }))),
      tourEdition: TOUR_EDITION,
    }
    return trial(startMatch(held ? dealt(setup, dice) : setup, nth % 2), [player, computer], dice)
  })
  return rateOf(trials)
}

const less = (a: Rate, b: Rate): Rate => ({
  rate: a.rate - b.rate,
  margin: Math.hypot(a.margin, b.margin),
})

const points = (share: number) => (100 * share).toFixed(1)
const shown = ({ rate, margin }: Rate) => `${percent(rate)} ± ${points(margin)}`

function verdictOnGain({ rate, margin }: Rate): string {
  if (rate < LEAST_GAIN) return `missed by ${points(LEAST_GAIN - rate)}`
  return margin > WIDEST_MARGIN ? 'too few to tell' : 'met'
}

const verdictOnStep = ({ rate, margin }: Rate) =>
  rate < -margin ? 'harder' : rate <= margin ? 'level' : `missed: easier by ${points(rate)}`

console.log(
  `Aims: using a rival's habits wins at least ${points(LEAST_GAIN)} points more tiebreaks, measured to within ${points(WIDEST_MARGIN)}.`,
  'Each rival is harder than the one before, or level within the margin.',
)
const named = process.argv.slice(3)
for (const held of [false, true]) {
  printHead(
    `${held ? 'Held' : 'Rolled'} dice: tiebreaks won by a sound player, of ${MATCHES} a cell`,
    ...[
      'Rival',
      'Not knowing',
      'Style alone',
      'Using the habits',
      'Gain',
      'Aim',
      'Against the one before',
    ],
  )
  let before: Rate | undefined
  for (const id of TOUR.filter((id) => named.length === 0 || named.includes(id))) {
    const counter = COUNTERS[id]
    const blind = against(id, held, tourist())
    const styles = counter.style ? [counter.style] : undefined
    const knowing = against(id, held, tourist(habitOf(id), counter), styles)
    const gain = less(knowing, blind)
    printRow(
      RIVALS[id].name,
      shown(blind),
      styles ? shown(against(id, held, tourist(), styles)) : '',
      shown(knowing),
      `${points(gain.rate)} ± ${points(gain.margin)}`,
      verdictOnGain(gain),
      before ? verdictOnStep(less(blind, before)) : '',
    )
    before = blind
  }
}
