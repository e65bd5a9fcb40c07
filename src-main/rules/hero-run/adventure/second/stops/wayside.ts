import type { StopId } from '#shared/hero-run/content'
import { LEAVE, choice, die, loseDie, some, type StopEntry } from './stock'

export const CAMP_HEALING = 14

/** What the map says of each kind of stop. */
export const SIGNS: Readonly<Record<StopId, { readonly name: string; readonly text: string }>> = {
  forge: { name: 'Forge', text: 'Upgrade a relic.' },
  camp: { name: 'Camp', text: 'Heal, or sharpen your power.' },
  pedlar: { name: 'Pedlar', text: 'Buy relics, dice and health with your score.' },
  encounter: { name: 'Encounter', text: 'Something is there, and it has a choice for you.' },
}

export const WAYSIDE: Readonly<Record<Exclude<StopId, 'encounter'>, StopEntry>> = {
  forge: {
    name: 'The Forge',
    line: 'The smith is out, but the coals are hot enough for one job.',
    names: { box: 'Beat out a bigger box', blacken: 'Blacken a die' },
    choices: ({ upgrades, colours: [colour] }) => [
      ...upgrades.map((term) => choice('upgrade', term)),
      // With little to upgrade, there is other work for it.
      ...(upgrades.length > 1
        ? []
        : [choice('box', some('spaces', 1)), choice('blacken', loseDie(colour!), die('black'))]),
      LEAVE,
    ],
  },
  camp: {
    name: 'Camp',
    line: 'One night by the fire. You can sleep through it, or practise.',
    names: { sleep: 'Sleep' },
    choices: ({ sharpen }) => [
      choice('sleep', some('heal', CAMP_HEALING)),
      choice('sharpen', sharpen),
      LEAVE,
    ],
  },
  pedlar: {
    name: 'The Pedlar',
    line: 'She takes nothing but score, and sells as much as you can pay for.',
    stays: true,
    choices: ({ points, relic, colours, healing }) => [
      choice('buy', some('pay', points(1)), relic()),
      choice('buy', some('pay', points(1)), relic()),
      choice('buy', some('pay', points(0.8)), die(colours[0]!)),
      choice('buy', some('pay', points(1.4)), die('black')),
      choice('buy', some('pay', points(0.6)), some('heal', healing)),
      LEAVE,
    ],
  },
}
