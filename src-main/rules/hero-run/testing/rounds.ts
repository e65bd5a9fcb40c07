import { must } from '#shared/result'
import { drawMap } from '../adventure/second/map'
import { deal } from '../drawn'
import { byColour } from '../colours'
import { effectOf } from '../effects/cards'
import { ruleSetOf, setUpRun } from '../rule-sets'
import { startRun } from '../run'
import { viewOf } from '../view'
import { SEED, after } from './runs'

const COLOUR_OF = { r: 'red', b: 'blue', g: 'green', y: 'yellow', k: 'black' }
const words = (text) => text.split(' ').filter(Boolean)

/** `r5 k2` is a red 5 and a black 2. */
export const facesIn = (text) =>
  words(text).map((word) => ({ colour: COLOUR_OF[word[0]], value: +word[1] }))

export const spelt = (dice) =>
  dice
    .map(({ colour, value }) => `${colour === 'black' ? 'k' : colour[0]}${value}`)
    .sort()
    .join(' ')

export function adventureSetup(heroes = ['bramble'], options = {}) {
  const players = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, heroes.length)
  return {
    ...must(setUpRun(heroes, { rules: 'adventure', edition: 1, ...options }, options.powers)),
    players,
  }
}

/** `['crown', 2]` has numbers of its own, so that a rebalancing leaves a test true. */
const effectIn = (book) => (given) =>
  typeof given === 'string' ? effectOf(book, given) : { id: given[0], numbers: given.slice(1) }

/**
 * A first round of Adventure, for a hero with 30 of 40 health and room for every die. `r2:7` is a red
 * rectangle of two cells with a target of 7.
 */
export function roundWith({
  dice = '',
  kept = '',
  attack = '',
  traits = [],
  relics = [],
  power = 'brace',
  health = 30,
  grown = 0,
  score = 0,
  edition = 1,
}) {
  const setup = adventureSetup(['bramble'], { edition })
  const effect = effectIn(ruleSetOf(setup).book)
  const start = startRun({ ...setup, heroes: [{ ...setup.heroes[0], power: effect(power) }] })
  const own = {
    ...start.seats[0],
    health,
    maxHealth: 40,
    score,
    storage: byColour(() => 9),
    kept: facesIn(kept),
    relics: relics.map((each) => ({ ...effect(each), grown })),
  }
  const villain = {
    id: 'cinder',
    name: 'Baron Cinder',
    leanings: ['red'],
    traits: traits.map(effect),
    prize: 'supplies',
  }
  const rectangles = words(attack).map((word) => ({
    colour: COLOUR_OF[word[0]],
    size: +word[1],
    target: +word.slice(3),
  }))
  const rolls = byColour((colour) =>
    facesIn(dice).flatMap((die) => (die.colour === colour ? die.value : [])),
  )
  const maps = [drawMap(start, SEED)]
  return deal({ ...start, maps, seats: [own] }, { villain, rectangles, rolls }).state
}

/** The move for a word: `r5>0` places a die, `r5+b2` throws two, and `*r5` or `*0,1` uses the power. */
export function moveFor(run, word) {
  const tray = [...run.turn.board.tray]
  const take = (face) =>
    tray.splice(
      tray.findIndex((die) => spelt([die]) === face),
      1,
    )[0].id
  if (word.includes('>')) return { place: take(word.slice(0, 2)), on: +word.slice(3) }
  if (word.includes('+')) return { bucket: word.split('+').map(take) }
  const picks = word.slice(1).split(',')
  return {
    power: /\d/.test(word[1])
      ? { dice: [], on: picks.map(Number) }
      : { dice: picks.map(take), on: [] },
  }
}

export const played = (run, moves) =>
  words(moves).reduce((before, word) => after(before, moveFor(before, word)), run)

/** What a round would come to after some moves, in short. */
export function resultOf({ moves = '', ...round }) {
  const view = viewOf(played(roundWith(round), moves))
  const { score, damage, heal, kept } = view.end
  const acted = [...view.rectangles.flatMap(({ effects }) => effects), ...view.end.effects]
  return {
    score,
    damage,
    heal,
    kept: spelt(kept),
    tray: spelt(view.tray),
    sums: view.rectangles.map(({ sum }) => sum),
    attack: view.rectangles
      .map(({ colour, size, target }) => `${colour[0]}${size}:${target}`)
      .join(' '),
    /** By rectangle, the dice in the tray that it would take. */
    takes: view.rectangles.map((_, on) =>
      spelt(view.tray.filter(({ places }) => places.some((place) => place.on === on))),
    ),
    marks: view.rectangles.map(({ marks }) => marks.map(({ label }) => label).join()),
    acted: [...new Set(acted.map(({ id }) => id))],
  }
}

/** A run of the second edition whose heroes can take any beating. */
export function sturdySetup(heroes = ['bramble'], options = {}) {
  const setup = adventureSetup(heroes, { edition: 2, ...options })
  return { ...setup, heroes: setup.heroes.map((hero) => ({ ...hero, health: 900 })) }
}
