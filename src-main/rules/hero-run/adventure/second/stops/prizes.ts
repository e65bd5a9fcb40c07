import type { PrizeId } from '#shared/hero-run/content'
import type { Term } from '#shared/hero-run/types'
import { choice, die, some, type Stock, type StopEntry } from './stock'

/** `share` is what passing it up scores, as a share of a relic's price. */
const prize = (
  name: string,
  line: string,
  share: number,
  offers: (stock: Stock) => Term[][],
): StopEntry => ({
  name,
  line,
  choices: (stock) => [
    ...offers(stock).map((terms) => choice('take', ...terms)),
    choice('redraw', { kind: 'redraw' }),
    choice('pass', some('score', stock.points(share))),
  ],
})

const twoDice = ({ colours: [one, other] }: Stock) => [die(one!), die(other!)]

export const PRIZES: Readonly<Record<PrizeId, StopEntry>> = {
  supplies: prize('Supplies', 'A die, a relic or health.', 0.4, ({ colours, relic, healing }) => [
    [die(colours[0]!)],
    [relic()],
    [some('heal', healing)],
  ]),
  trinket: prize('Trinket', 'One of two relics, or more storage.', 0.4, ({ relic }) => [
    [relic()],
    [relic()],
    [some('spaces', 1)],
  ]),
  armoury: {
    ...prize(
      'Armoury',
      'A black die, a sharper power or a relic.',
      0.6,
      ({ relic, sharpen, act }) => [[die('black')], [sharpen], [relic(act > 0)]],
    ),
    laterLine: 'A black die, a sharper power or an upgraded relic.',
  },
  treasure: {
    ...prize('Treasure', 'One of three relics.', 0.6, ({ relic, rare, act, lastAct }) => [
      [relic(act > 0)],
      [relic(act > 0)],
      [lastAct ? rare(true) : relic(act > 0)],
    ]),
    laterLine: 'One of three upgraded relics.',
  },
  regalia: prize('Regalia', 'One of two rare relics, or two dice.', 1, (stock) => [
    [stock.rare()],
    [stock.rare()],
    twoDice(stock),
  ]),
}
