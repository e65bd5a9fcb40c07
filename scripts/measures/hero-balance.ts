import { DIE_COLOURS, type ByColour } from '#shared/hero-run/types'
import { HEROES } from '../../src-main/rules/hero-run/heroes'
import { careless, sensible } from '../../src-main/rules/hero-run/simulated/players'
import { trial } from '../../src-main/rules/hero-run/simulated/trials'

const runs = Number(process.argv[2] ?? 2000)
const rows = HEROES.map((hero) => ({
  hero,
  good: trial(hero, sensible, runs),
  poor: trial(hero, careless, runs),
}))
const mean = rows.reduce((total, { good }) => total + good.score, 0) / rows.length
const listed = (counts: ByColour) => DIE_COLOURS.map((colour) => counts[colour]).join('/')

console.log(`Medians of ${runs} runs for each hero and player.\n`)
console.log(
  '| Hero | Dice | Storage | Health | Sensible rounds | Sensible score | From the mean | Careless rounds | Careless score | Ratio |',
)
console.log(`|${' --- |'.repeat(10)}`)
for (const { hero, good, poor } of rows) {
  const lead = 100 * (good.score / mean - 1)
  const cells = [
    [hero.name, listed(hero.dice), listed(hero.storage), hero.health],
    [good.rounds, good.score, `${lead < 0 ? '' : '+'}${lead.toFixed(1)}%`],
    [poor.rounds, poor.score, (good.score / poor.score).toFixed(2)],
  ]
  console.log(`| ${cells.flat().join(' | ')} |`)
}
