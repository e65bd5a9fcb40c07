import { join } from 'node:path'
import type { EventPlan } from '#shared/contract/events'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import type { Services } from '../../src-main/ipc/services'
import { eventHandlers as events } from '../../src-main/ipc/handlers/events'
import { pick, seededDice, type Dice } from '../../src-main/rules/dice'
import { DATABASE_NAME, openStore } from '../../src-main/store/database/open'
import type { Store } from '../../src-main/store/store'

const DAY = 86_400_000
const CHALLENGES = 300
const SMALL_CUPS = 50

/** Runs events with typed results, which need no dialogs and no threads, from some days ago. */
function organiser(store: Store, dice: Dice, days: number, countTyped?: boolean) {
  let time = Date.now() - days * DAY
  const club = { store, now: () => time, entropy: () => 'events' } as Services

  const create = (kind: EventPlan['kind'], entrants: number) =>
    events.createEvent(club, {
      kind,
      name: `The ${kind}`,
      seeding: 'hand',
      terms: {
        mode: 'singles',
        format: 'game',
        rules: 'basic',
        dice: 'app',
        rated: true,
        countTyped,
      },
      entrants: Array.from({ length: entrants }, (_, index) => [
        { kind: 'player', name: `Player ${index + 1}` },
      ]),
    })

  async function playOut(event: number, most = Infinity): Promise<number> {
    for (
      let open;
      most > 0 && (open = (await events.event(club, { event })).fixtures).length > 0;
    ) {
      for (const { fixture, sides } of open.slice(0, most)) {
        await events.typeResult(club, {
          event,
          fixture,
          winner: pick(dice, sides.flat()),
          score: '',
        })
        most--
      }
    }
    return event
  }

  /** One a day, among all but the `idle` at the bottom. */
  async function challenges(event: number, count: number, idle = 0): Promise<number> {
    for (let fixture = 1; fixture <= count; fixture++, time += DAY) {
      const { standings } = await events.event(club, { event, brief: {} })
      const above = dice.roll(standings.length - 1 - idle) - 1
      const [defender, challenger] = [standings[above]!.entrant, standings[above + 1]!.entrant]
      await events.challenge(club, { event, challenger, defender })
      const winner = pick(dice, [challenger, defender])
      await events.typeResult(club, { event, fixture, winner, score: '' })
    }
    return event
  }

  return { create, playOut, challenges }
}

/** A ladder with a year's challenges, then a large tournament and many small, all played out. */
export async function fillEvents(store: Store, players: number, dice: Dice): Promise<void> {
  const { create, playOut, challenges } = organiser(store, dice, CHALLENGES)
  const most = Math.min(players, MOST_ENTRANTS)
  await challenges(await create('ladder', most), CHALLENGES)
  await playOut(await create('double-elimination', most))
  for (let cup = 0; cup < SMALL_CUPS; cup++) {
    await playOut(await create('single-elimination', Math.min(players, 8)))
  }
}

/** Fills a profile with the largest events, and returns their ids. */
export async function fillLargeEvents(plan: {
  folder: string
  members: number
  challenges: number
}) {
  const store = openStore(join(plan.folder, DATABASE_NAME))
  store.db.pragma('synchronous = OFF')
  const { create, playOut, challenges } = organiser(
    store,
    seededDice('large'),
    plan.challenges,
    true,
  )
  const league = async (played: number) =>
    playOut(await create('round-robin', MOST_ENTRANTS), played)
  const ids = {
    // Someone who has never played is the worst case: the whole log could be read to learn that.
    oldLadder: await challenges(await create('ladder', plan.members), plan.challenges, 1),
    newLadder: await create('ladder', plan.members),
    leagues: [await league(0), await league(1000), await league(Infinity)],
  }
  store.close()
  return ids
}
