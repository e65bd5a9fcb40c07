import { compared, count, median, most, ms, under, type Section } from '../figures'
import { job } from '../job'
import { newFolder } from '../places'
import { APP, Running } from '../windows'

const CHALLENGES = 2000
const MEMBERS = 16
const ACTIONS = 30
const LAUNCHES = 3

/** A challenge and then its result, each followed by the view that the page asks for. */
async function twoActions(app: Running, event: number): Promise<number> {
  const view = () => app.time('event', { event, brief: {} })
  const [defender, challenger] = (await view()).answer.standings.map(({ entrant }) => entrant)
  const made = await app.time('challenge', { event, challenger: challenger!, defender: defender! })
  const opened = await view()
  const { fixture } = opened.answer.fixtures[0]!
  const typed = await app.time('typeResult', { event, fixture, winner: challenger!, score: '' })
  return made.took + opened.took + typed.took + (await view()).took
}

/** From asking for an event's page until all that the window shows of it is drawn, and until it is whole. */
async function timePage(event: number) {
  const start = performance.now()
  location.hash = `/events/${event}`
  const drawnOnce = (isSo: () => boolean) =>
    new Promise<number>((done) => {
      const look = () =>
        isSo() ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look)
      requestAnimationFrame(look)
    })
  const fillsWindow = (list: string) => {
    const last = document.querySelector(`${list}:last-child:has([data-face])`)
    return last !== null && last.getBoundingClientRect().bottom >= innerHeight
  }
  const inView = () => fillsWindow('table[aria-label=Table] tr') && fillsWindow('main ol > li')
  const [drawn, whole] = await Promise.all([
    drawnOnce(inView),
    drawnOnce(() => inView() && !document.querySelector('main [aria-busy=true]')),
  ])
  return { drawn, whole }
}

export const events: Section = async function* () {
  const folder = newFolder()
  const plan = { folder, members: MEMBERS, challenges: CHALLENGES }
  const { oldLadder, newLadder, leagues } = await job('fillLargeEvents', plan)

  // An event's log is folded when it is first opened, so each sample needs a launch.
  const openings = leagues.map((): number[] => [])
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const app = await Running.open(APP, folder)
    await app.call('events')
    for (const [index, event] of leagues.entries()) {
      openings[index]!.push((await app.time('event', { event, brief: {} })).took)
    }
    await app.close()
  }
  const medians = openings.map(median)
  const note = `new, half played and finished: ${medians.map(ms).join(', ')}`
  yield under("A round robin of 64's view, when first asked", most(medians), 50, ms, note)

  const app = await Running.open(APP, folder)
  const drawings: { drawn: number; whole: number }[] = []
  for (const event of [...leagues, ...leagues]) {
    drawings.push(await app.page.evaluate(timePage, event))
    await app.page.evaluate(() => (location.hash = '/settings'))
    await app.page.waitForSelector('table[aria-label=Table]', { state: 'detached' })
  }
  const drawn = drawings.map(({ drawn }) => drawn)
  yield under('Its page, until drawn', median(drawn), 100, ms, `slowest ${ms(most(drawn))}`)
  yield {
    what: 'The same, until the rows below the window are there too',
    measured: ms(median(drawings.map(({ whole }) => whole))),
  }

  const [old, fresh]: [number[], number[]] = [[], []]
  for (let turn = 0; turn < ACTIONS / 2; turn++) {
    old.push((await twoActions(app, oldLadder)) / 2)
    fresh.push((await twoActions(app, newLadder)) / 2)
  }
  const what = `An action on a ladder with ${count(CHALLENGES)} challenges, and its view`
  yield compared(what, [median(old), median(fresh)], 2, ms, 'a new ladder')
  const size = async (brief?: object) =>
    `${count(JSON.stringify(await app.call('event', { event: oldLadder, brief })).length / 1000)} kB`
  yield { what: "That ladder's view", measured: await size({}), baseline: `${await size()}, whole` }
  await app.close()
}
