import type { EventPlan } from '#shared/contract/events'
import type { RunPlan, TennisPlan } from '#shared/contract/play'
import type { Sitter } from '#shared/games'
import { HERO_IDS } from '#shared/hero-run/types'

const person = (seat: number): Sitter => ({ kind: 'player', name: `Player ${seat + 1}` })
const people = (seats: number) => Array.from({ length: seats }, (_, seat) => person(seat))

export const match = (seats: number, choices: Partial<TennisPlan> = {}): TennisPlan => ({
  ...{ format: 'game', rules: 'advanced', dice: 'app', rated: true, toss: false },
  seats: people(seats),
  ...choices,
})

export const againstComputer = (): TennisPlan =>
  match(2, {
    format: 'set',
    rated: false,
    seats: [person(0), { kind: 'computer', level: 'champion' }],
  })

export const run = (seats: number, firstHero = 0): RunPlan => ({
  seats: people(seats).map((who, seat) => ({
    who,
    hero: HERO_IDS[(firstHero + seat) % HERO_IDS.length]!,
  })),
})

export const adventure = (): RunPlan => ({ ...run(1), rules: 'adventure' })

export const night = (present: number): EventPlan => ({
  kind: 'games-night',
  name: 'Games night',
  terms: { mode: 'doubles', format: 'short-set', rules: 'advanced', dice: 'app', rated: true },
  entrants: people(present).map((who) => [who]),
  seeding: 'hand',
})
