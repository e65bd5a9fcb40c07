import type { EventPlan } from '#shared/contract/events'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import type { Services } from '../../src-main/ipc/services'
import { eventHandlers as events } from '../../src-main/ipc/handlers/events'
import { pick, type Dice } from '../../src-main/rules/dice'
import type { Store } from '../../src-main/store/store'

const DAY = 86_400_000
const CHALLENGES = 300
const SMALL_CUPS = 50

/** A ladder with a year's challenges, then a large tournament and many small, all played out. */
export async function fillEvents(store: Store, players: number, dice: Dice): Promise<void> {
  let time = Date.now() - CHALLENGES * DAY
  // Typed results need no dialogs and no threads.
  const club = { store, now: () => time, entropy: () => 'events' } as Services

  const create = (kind: EventPlan['kind'], most: number) =>
    events.createEvent(club, {
      kind,
      name: `The ${kind}`,
      seeding: 'hand',
      terms: { mode: 'singles', format: 'game', rules: 'basic', dice: 'app', rated: true },
      entrants: Array.from({ length: Math.min(players, most) }, (_, index) => [
        { kind: 'player', name: `Player ${index + 1}` },
      ]),
    })

  async function playOut(event: number): Promise<void> {
    for (let open; (open = (await events.event(club, { event })).fixtures).length > 0;) {
      for (const { fixture, opponents } of open) {
        await events.typeResult(club, { event, fixture, winner: pick(dice, opponents), score: '' })
      }
    }
  }

  const event = await create('ladder', MOST_ENTRANTS)
  for (let day = 0; day < CHALLENGES; day++, time += DAY) {
    const view = await events.event(club, { event })
    const rungs = 'ladder' in view ? view.ladder.rungs : []
    const above = dice.roll(rungs.length - 1) - 1
    await events.challenge(club, {
      event,
      challenger: rungs[above + 1]!.entrant,
      defender: rungs[above]!.entrant,
    })
    await playOut(event)
  }
  await playOut(await create('double-elimination', MOST_ENTRANTS))
  for (let cup = 0; cup < SMALL_CUPS; cup++) await playOut(await create('single-elimination', 8))
}
