import { eventPlan, playOn } from '../play'

const FRIENDS = ['Ann', 'Bo', 'Zoë', 'Di', 'Ed']

/** Fills a club with a round robin under way, a finished knockout and a cup of duels. */
export async function fillEvents(club) {
  async function create(kind, names, terms = {}, choices = {}) {
    const plan = eventPlan(kind, names)
    const whole = terms.mode ? terms : { ...plan.terms, ...terms }
    const event = await club.call('createEvent', { ...plan, ...choices, terms: whole })
    const view = () => club.call('event', { event })
    async function onNext(name, input) {
      club.world.time += 600_000
      const [{ fixture, sides }] = (await view()).fixtures
      return club.call(name, { event, fixture, ...input(sides.map(([lead]) => lead)) })
    }
    return {
      event,
      view,
      play: async (moves?) => playOn(club, await onNext('playFixture', () => ({})), moves),
      type: (score) => onNext('typeResult', ([, winner]) => ({ winner, score })),
      concede: () => onNext('concede', ([loser]) => ({ loser })),
    }
  }

  const league = await create('round-robin', FRIENDS, { format: 'short-set' })
  await league.play()
  await league.type('4-1')
  await league.type('4-2')
  const { results, entrants } = await league.view()
  await club.call('voidResult', { event: league.event, result: results[0].id, voided: true })
  await league.concede()
  await club.call('withdrawEntrant', { event: league.event, entrant: entrants[2].id })
  await league.play(5)

  const cup = await create('single-elimination', FRIENDS, {}, { thirdPlace: true })
  await cup.play()
  await cup.type('')
  await cup.concede()
  await cup.type('')
  await cup.play()

  const duels = await create('single-elimination', FRIENDS.slice(1), {
    mode: 'race',
    hero: 'ember',
    roundCap: 3,
  })
  await duels.play()
  await duels.type('640-515')
  await duels.play(6)
}
