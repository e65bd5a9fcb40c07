import type { AwardFigures, AwardId, AwardOf } from '#shared/events/games-night'
import { count } from '#shared/words'
import { signed } from '../../../ui/format'

interface Words<Id extends AwardId> {
  readonly title: string
  /** A picture in art/, which it borrows from Hero Run. */
  readonly art: string
  readonly says: (figures: AwardFigures[Id]) => string
}

const rolled = ({ average, rolls }: AwardFigures['luckiest']) =>
  `Averaged ${average.toFixed(2)} over ${count(rolls, 'roll')}`

const AWARDS: { readonly [Id in AwardId]: Words<Id> } = {
  luckiest: { title: 'Luckiest', art: 'relics/clover', says: rolled },
  unluckiest: { title: 'Unluckiest', art: 'relics/umbrella', says: rolled },
  tipster: {
    title: 'Tipster',
    art: 'relics/piggy',
    says: ({ right, wrong }) => `Called ${right} of ${right + wrong} right`,
  },
  smasher: {
    title: 'Racket smasher',
    art: 'relics/hammer',
    says: ({ rackets }) => `Broke ${count(rackets, 'racket')}`,
  },
  rally: {
    title: 'Longest rally',
    art: 'relics/boomerang',
    says: ({ shots }) => `Won a rally of ${shots} shots`,
  },
  comeback: {
    title: 'Greatest comeback',
    art: 'relics/candle',
    says: ({ unit, score }) => `Won from ${score.join('-')} down in ${unit}`,
  },
  partnership: {
    title: 'Best partnership',
    art: 'powers/sync',
    says: ({ won, played, margin }) =>
      `Won ${won} of ${played}${margin === 0 ? '' : `, ${signed(margin)} on points`}`,
  },
  boldest: {
    title: 'Boldest',
    art: 'relics/glass',
    says: ({ average }) => `Shots of difficulty ${average.toFixed(1)} on average`,
  },
  streak: {
    title: 'Hot streak',
    art: 'relics/laurel',
    says: ({ wins }) => `Won ${wins} matches running`,
  },
  escape: {
    title: 'Great escape',
    art: 'relics/mask',
    says: ({ saved }) => `Saved ${count(saved, 'match point')}, and won`,
  },
  steadiest: {
    title: 'Safest hands',
    art: 'relics/scales',
    says: ({ landed, strokes }) => `Landed ${landed} of ${strokes} strokes`,
  },
  aces: {
    title: 'Big serve',
    art: 'relics/drum',
    says: ({ serves }) => `${serves} serves never came back`,
  },
  finisher: {
    title: 'Finisher',
    art: 'relics/fang',
    says: ({ shots }) => `${shots} shots never came back`,
  },
  twenties: {
    title: 'Natural',
    art: 'relics/crown',
    says: ({ rolls }) => `Rolled a 20 ${rolls === 2 ? 'twice' : `${rolls} times`}`,
  },
  longShot: {
    title: 'Long shot',
    art: 'relics/bullseye',
    says: ({ needed }) => `Landed a ball that needed ${needed}`,
  },
  wall: {
    title: 'The wall',
    art: 'powers/brace',
    says: ({ returns }) => `Sent ${returns} balls back`,
  },
  ones: {
    title: 'Butterfingers',
    art: 'relics/coal',
    says: ({ rolls }) => `Rolled a 1 ${rolls === 2 ? 'twice' : `${rolls} times`}`,
  },
}

export function wordsFor<Id extends AwardId>({ id, entrants, figures }: AwardOf<Id>) {
  const { title, art, says } = AWARDS[id]
  return { id, entrants, title, art, text: says(figures) }
}
