/** The W3C's standard mapping, in its order, under the names that an Xbox pad gives the buttons. */
export const BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS'],
  ...['Up', 'Down', 'Left', 'Right'],
] as const

export type PadButton = (typeof BUTTONS)[number]
export type Direction = 'Up' | 'Down' | 'Left' | 'Right'

export const isDirection = (button: PadButton): button is Direction =>
  BUTTONS.indexOf(button) >= BUTTONS.indexOf('Up')

/** What each maker prints on the first ten. Its number, such as 054c, is in a pad's id. */
const MARKINGS = [
  [/vendor: 054c/i, '✕ ○ □ △ L1 R1 L2 R2 Share ☰'],
  [/vendor: 057e/i, 'B A Y X L R ZL ZR − +'],
  [/./, 'A B X Y LB RB LT RT View ☰'],
] as const

/** A button as it is marked on this pad. */
export function markOf(button: PadButton, { id }: { id: string }): string {
  const marks = MARKINGS.find(([maker]) => maker.test(id))?.[1].split(' ')
  return marks?.[BUTTONS.indexOf(button)] ?? button
}
