/** The buttons that an action may have on a pad. A presses what has the focus, which rests on the control that has A. */
export type PadShortcut = 'A' | 'B' | 'X' | 'Y' | 'LB' | 'RB' | 'LT' | 'RT' | 'Start'

/**
 * A control declares an action from its area's table, and pressing the action's key clicks it. So
 * the key shown, the key announced, the key in the guide and the key that works are the same.
 */
export interface Action {
  /** As `aria-keyshortcuts` names them. The first is shown on the control. */
  readonly keys: readonly string[]
  /** Its line in a guide. */
  readonly does: string
  /** A held key or a run of quick clicks does it again and again. */
  readonly repeats: boolean
  /** It cannot be taken back, so a second tap of the key that led to it does not do it. */
  readonly lasting: boolean
  /** Its buttons on a pad. With none, a pad moves the focus to its control and presses A. */
  readonly pad: readonly PadShortcut[]
}

interface Options {
  readonly repeats?: boolean
  readonly lasting?: boolean
  readonly pad?: PadShortcut | PadShortcut[]
}

/** `keys` has spaces between. What Escape does, a pad's B does, unless it is given another button. */
export const action = (
  keys: string,
  does: string,
  { repeats = false, lasting = false, pad = keys === 'Escape' ? 'B' : [] }: Options = {},
): Action => ({ keys: keys.split(' ').filter(Boolean), does, repeats, lasting, pad: [pad].flat() })

/** For one of a row of controls that share an action, and take its keys in order. */
export function nth(row: Action, index: number): Action | undefined {
  const key = row.keys[index]
  return key === undefined
    ? undefined
    : { ...row, keys: [key], pad: row.pad.slice(index, index + 1) }
}

/** The attributes of a control that does these actions, for `v-bind`. */
export function control(...actions: (Action | false | undefined)[]) {
  const own = actions.filter((each) => typeof each === 'object')
  return {
    'aria-keyshortcuts': own.flatMap(({ keys }) => keys).join(' ') || undefined,
    'data-repeats': own.some(({ repeats }) => repeats) || undefined,
    'data-lasting': own.some(({ lasting }) => lasting) || undefined,
    'data-pad': own.flatMap(({ pad }) => pad).join(' ') || undefined,
  }
}

/**
 * Says whose the controls in an element are, for `v-bind`. The nearest counts, and `null` makes
 * them everyone's again. A pad that someone has claimed works only theirs and everyone's.
 */
export const belongsTo = (name: string | null) => ({ 'data-person': name ?? '' })

export const selectorFor = (key: string) => `[aria-keyshortcuts~="${key}"]`

/** Finds an action's controls. */
export const selectorOf = ({ keys }: Action) => `:is(${keys.map(selectorFor).join()})`

export const DIALOG_ACTIONS = {
  close: action('Escape', 'Close'),
  confirm: action('Y', 'Go ahead'),
  choose: action('1 2 3 4 5 6 7 8 9', 'Choose from a list', { lasting: true }),
}

export const PAGE_ACTIONS = {
  back: action('Escape', 'Go back'),
  share: action('S', "Share the page's tables"),
}
