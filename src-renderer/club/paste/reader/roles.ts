import { couldBeName, most, peopleIn, type IsKnown } from './cells'
import { headingsIn, type Heading } from './words'

/** `both` is a pair in one cell, with a comma between. The nth `last` goes with the nth name or partner. */
export type Role = 'name' | 'last' | 'partner' | 'both' | 'ignore'

/** One way to take a sheet's columns. */
export interface Way {
  readonly name: string
  readonly roles: readonly Role[]
}

export const columnName = (at: number) => `Column ${at + 1}`

/** Those that pass a test, unless none does. */
const narrow = (some: number[], test: (at: number) => unknown) =>
  some.some(test) ? some.filter(test) : some

/** The ways to read these rows: one where that is plain, and otherwise those to ask about. */
export function waysOf(header: string[], body: string[][], pairs: boolean, isKnown: IsKnown) {
  const all = [...header.keys()]
  const columns = all.map((at) => body.map((cells) => cells[at]!).filter(Boolean))
  const mostly = (test: (cell: string) => unknown) => (at: number) => most(columns[at]!, test)
  function way(name: string, given: Partial<Record<Role, number[]>>): Way {
    const roles = all.map((): Role => 'ignore')
    for (const [role, some] of Object.entries(given))
      for (const at of some) roles[at] = role as Role
    return { name, roles }
  }
  const alone = (at: number) => way(header[at] || columnName(at), { name: [at] })
  const single = (at: number) =>
    pairs && mostly((cell) => /^[^,&/]+,[^,&/]+$/.test(cell))(at)
      ? [way('Each is a pair', { both: [at] }), way('Last name, first name', { name: [at] })]
      : [alone(at)]
  const isNamed = mostly((cell) => isKnown(cell) || couldBeName(cell))

  const says = (at: number, what: Heading) => headingsIn(header[at]!).includes(what)
  const headed = (...any: Heading[]) =>
    all.filter((at) => !says(at, 'other') && any.some((what) => says(at, what)))
  const theirs = headed('partner', 'second')
  const own = (...any: Heading[]) => headed(...any).filter((at) => !theirs.includes(at))
  const partner = theirs.filter((at) => !says(at, 'last')).slice(0, 1)
  const filled = own('name', 'people').filter((at) => isNamed(at) || !says(at, 'people'))
  const named = narrow(narrow(filled, isNamed), (at) => says(at, 'name'))
  // Beside a first name, "Name" is the last; beside a last name, it is the first.
  const name = own('first').length > 0 ? own('first') : named.filter((at) => !says(at, 'last'))
  const last = own('last').length > 0 ? own('last') : named.filter((at) => !name.includes(at))
  const both = last.length > 0 ? [...last, ...headed('last')] : []

  if (name.length === 1) {
    const one = way('Without partners', { name, last })
    if (partner.length === 0) return last.length > 0 ? [one] : single(name[0]!)
    if (pairs) return [way('Each row is a pair', { name, partner, last: both })]
    const everyone = way('Partners too', { name: [...name, ...partner], last: both })
    return headed('second').length > 0 ? [everyone] : [one, everyone]
  }

  const used = all.filter((at) => columns[at]!.length > 0)
  const likely = [
    (at: number) => name.length > 1 && name.includes(at),
    isNamed,
    (at: number) => !says(at, 'other'),
    mostly((cell) => !/^\p{Ll}/u.test(cell)),
    mostly((cell) => peopleIn(cell, isKnown).length > 1),
  ].reduce(narrow, used)
  const [left = 0, right] = likely
  if (right === undefined && theirs.includes(left)) return [alone(left), way('No column', {})]
  if (right === undefined) return single(left)

  const full = likely.filter(mostly((cell) => peopleIn(cell, isKnown)[0]?.includes(' ')))
  if (!pairs && full.join() === `${left}`) return single(left)
  const isPair = pairs && likely.length === 2
  const every = isPair
    ? way('Each row is a pair', { name: [left], partner: [right], last: own('last') })
    : way('Each is a person', { name: likely, last: own('last') })
  if (isPair && (full.length === 2 || name.length === 2)) return [every]
  const halves = [
    way('First name, last name', { name: [left], last: [right] }),
    way('Last name, first name', { name: [right], last: [left] }),
  ]
  return [...(full.length < 2 ? halves : []), every, ...likely.slice(0, 3).map(alone)]
}

/** The people in a row, in the groups that they were listed in. '' is a partner yet to be found. */
export function groupsIn(cells: readonly string[], roles: readonly Role[], isKnown: IsKnown) {
  const lasts = cells.filter((_, at) => roles[at] === 'last')
  const groups: string[][] = [[]]
  roles.forEach((role, at) => {
    if (role === 'ignore' || role === 'last') return
    const [last = ''] = peopleIn(lasts.shift() ?? '', isKnown)
    const found = peopleIn(role === 'both' ? cells[at]!.replace(',', ' & ') : cells[at]!, isKnown)
    const people = (found.length > 0 ? found : ['']).map((name) => `${name} ${last}`.trim())
    if (at === roles.indexOf('name')) groups[0]!.unshift(...people)
    else if (role === 'partner') groups[0]!.push(...people)
    else groups.push(people)
  })
  return groups.filter((group) => group.some(Boolean))
}
