import type { Sitter } from './games'
import { cleanName, nameKey } from './names'
import { LEVEL_NAMES } from './tennis/coach'

/** Players keep their names, and each guest and computer gets one that nobody else there has. */
export function namesInSeats(sitters: readonly Sitter[]): string[] {
  const given = sitters.map((sitter) => {
    if (sitter.kind !== 'player') return undefined
    const clean = cleanName(sitter.name)
    return clean.ok ? clean.value : sitter.name
  })
  const taken = new Set(given.filter((name) => name !== undefined).map(nameKey))
  const manyGuests = sitters.filter(({ kind }) => kind === 'guest').length > 1

  function freeName(stem: string, numbered: boolean): string {
    let name = numbered ? `${stem} 1` : stem
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}`
    taken.add(nameKey(name))
    return name
  }

  return sitters.map((sitter, seat) =>
    sitter.kind === 'computer'
      ? freeName(LEVEL_NAMES[sitter.level], false)
      : (given[seat] ?? freeName('Guest', manyGuests)),
  )
}

/** Where only people can sit, no name is a guest. */
export const sitterCalled = (name = ''): Sitter =>
  name ? { kind: 'player', name } : { kind: 'guest' }
