import { action } from '../../ui/input/actions'

/** In the order of the guide. */
export const RUN_ACTIONS = {
  select: action('ArrowLeft ArrowRight', 'Select a rectangle', {
    repeats: true,
    pad: ['LB', 'RB'],
  }),
  bucket: action('B', 'Select the bucket'),
  die: action('1 2 3 4 5 6', 'Play a die with that number'),
  offer: action('', 'Pick up a die, or place it', { pad: 'A' }),
  fill: action('F', 'Fill a rectangle', { pad: 'X' }),
  power: action('P', 'Use the power, then pick what it acts on', { pad: 'RT' }),
  putDown: action('Escape', 'Put a die down'),
  undo: action('U Control+Z', 'Undo', { repeats: true, pad: 'LT' }),
  redo: action('R Control+Y', 'Redo', { repeats: true }),
  reset: action('X', 'Reset the round'),
  end: action('E', 'End the round', { pad: 'Y' }),
  reward: action('1 2 3 4 5 6', 'Take what is on offer', { lasting: true }),
  redraw: action('D', 'Redraw a prize'),
  walkOn: action('W', 'Pass, or walk on'),
  path: action('1 2', 'Take a path', { lasting: true }),
  map: action('A', "See the act's map"),
  hint: action('H', 'Hint'),
}

export const END_ACTIONS = {
  result: action('S', 'Skip to the result'),
  copy: action('C', 'Copy the result'),
  collection: action('C', 'See the collection'),
  scores: action('S', 'See the scores'),
}
