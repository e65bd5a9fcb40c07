import type { EncounterId } from '#shared/hero-run/content'
import { COLOURS, type Choice, type Wager } from '#shared/hero-run/types'
import { LEAVE, choice, die, loseDie, some, type StopEntry } from './stock'

const staking = (stake: Choice, wager: Wager): Choice => ({ ...stake, wager })

export const ENCOUNTERS: Readonly<Record<EncounterId, StopEntry>> = {
  well: {
    name: 'The Wishing Well',
    line: 'It grants about half of its wishes, and keeps the coins from all of them.',
    names: { wish: 'Make a wish', climb: 'Climb down' },
    choices: ({ relic, points }) => [
      staking(choice('wish', some('pay', points(0.25))), {
        face: 5,
        need: 3,
        win: [relic(true)],
        lose: [],
      }),
      choice('climb', some('hurt', 4), some('score', points(1.5))),
      LEAVE,
    ],
  },
  hive: {
    name: 'The Honey Tree',
    line: 'The bees are out. Most of the bees are out.',
    names: { reach: 'Reach in', drips: 'Catch the drips' },
    choices: () => [
      staking(choice('reach'), {
        colour: 'yellow',
        face: 5,
        need: 1,
        win: [die('yellow'), some('grow', 6)],
        lose: [some('hurt', 5)],
      }),
      choice('drips', some('grow', 3)),
      LEAVE,
    ],
  },
  dyer: {
    name: "The Dyer's Vats",
    line: 'A badger, blue to the elbows, has been eyeing your dice.',
    names: { black: 'The black vat', split: 'Two for one' },
    choices({ own, colours }) {
      const [most] = COLOURS.toSorted((a, b) => own.dice[b] - own.dice[a])
      const [given, got] = colours
      return [
        choice('black', loseDie(most!), die('black'), some('spaces', 1)),
        choice('split', some('hurt', 2), loseDie(given!), die(got!), die(got!)),
        LEAVE,
      ]
    },
  },
  stump: {
    name: 'The Thing in the Stump',
    line: 'It will come out for anyone. It is what it takes in return that puts people off.',
    names: { pull: 'Pull it out', sell: 'Sell the directions' },
    choices: ({ rare, points }) => [
      choice('pull', some('wither', 9), rare()),
      choice('sell', some('score', points(0.9))),
      LEAVE,
    ],
  },
  ferry: {
    name: 'The Ferryman',
    line: 'A heron, poling a door. Passengers may pay or row.',
    names: { pay: 'Pay, and doze', row: 'Row' },
    choices: ({ points }) => [
      choice('pay', some('pay', points(0.6)), some('heal', 20)),
      choice('row', some('hurt', 8), die('blue'), die('black')),
      LEAVE,
    ],
  },
  clam: {
    name: 'The Giant Clam',
    line: 'Something shines inside. A die would prop it open, for a moment.',
    names: { prop: 'Prop it open', shell: 'Chip off some shell' },
    choices: ({ rare }) => [
      staking(choice('prop'), {
        colour: 'blue',
        face: 4,
        need: 1,
        win: [rare()],
        lose: [loseDie('blue')],
      }),
      choice('shell', some('grow', 4)),
      LEAVE,
    ],
  },
  ghosts: {
    name: "The Ghosts' Table",
    line: 'Two courtiers have been at this game since the flood, and would love new money.',
    names: { points: 'Play for points', blood: 'Play for keeps' },
    choices: ({ points }) => [
      staking(choice('points', some('pay', points(0.7))), {
        face: 6,
        need: 2,
        win: [some('score', points(2.5))],
        lose: [],
      }),
      staking(choice('blood'), {
        face: 4,
        need: 6,
        win: [die('black'), die('black')],
        lose: [some('wither', 7)],
      }),
      LEAVE,
    ],
  },
  hermit: {
    name: 'The Hermit Crab',
    line: 'Lives in a teapot, and will swap anything but that.',
    names: { swap: 'Swap', pocket: 'Have a pocket sewn on' },
    choices({ losses, rare, points }) {
      const offered = rare()
      return [
        ...losses.slice(0, 2).map((loss) => choice('swap', loss, offered)),
        choice('pocket', some('pay', points(0.8)), some('pocket', 1)),
        LEAVE,
      ]
    },
  },
  stargazer: {
    name: 'The Stargazer',
    line: 'A mole, who has not noticed that the stars have gone. His notes are excellent.',
    names: { study: 'Study all night', fortune: 'Have your fortune told' },
    choices: ({ sharpen }) => [choice('study', sharpen), choice('fortune', some('hand', 6)), LEAVE],
  },
  rod: {
    name: 'The Lightning Rod',
    line: 'Whatever is tied to it comes down improved. Somebody has to hold the string.',
    names: { hold: 'Hold the string', copper: 'Strip the copper' },
    choices: ({ upgrades, points }) => [
      staking(choice('hold'), {
        face: 5,
        need: 4,
        win: [...upgrades.slice(0, 2), some('grow', 3)],
        lose: [some('hurt', 8)],
      }),
      choice('copper', some('score', points(0.7))),
      LEAVE,
    ],
  },
  door: {
    name: 'The Hungry Door',
    line: 'There is a larder behind it, and an armoury. It opens one for a meal.',
    names: { relic: 'Feed it', die: 'Feed it a die' },
    choices: ({ losses, rare, colours }) => [
      ...losses.slice(0, 2).map((loss) => choice('relic', loss, some('grow', 10))),
      choice('die', loseDie(colours[0]!), rare(true)),
      LEAVE,
    ],
  },
  sunbeam: {
    name: 'The Last Sunbeam',
    line: 'It has squeezed out through a keyhole, and will not last the hour.',
    names: { bask: 'Bask in it', bottle: 'Bottle it', sell: 'Sell tickets' },
    choices: ({ points }) => [
      choice('bask', some('heal', 12)),
      choice('bottle', some('hurt', 3), die('yellow'), die('red')),
      choice('sell', some('score', points(1))),
      LEAVE,
    ],
  },
}
