import { action } from '../../ui/input/actions'

/** In the order of the guide. */
export const RUN_ACTIONS = {
  select: action('ArrowLeft ArrowRight', 'Select a rectangle', { repeats: true }),
  bucket: action('B', 'Select the bucket'),
  die: action('1 2 3 4 5 6', 'Play a die with that number'),
  fill: action('F', 'Fill a rectangle'),
  power: action('P', 'Use the power; arrows and Enter pick'),
  putDown: action('Escape', 'Put a die down'),
  undo: action('U Control+Z', 'Undo', { repeats: true }),
  redo: action('R Control+Y', 'Redo', { repeats: true }),
  reset: action('X', 'Reset the round'),
  end: action('E', 'End the round'),
  reward: action('1 2 3', 'Take a reward'),
  path: action('1 2', 'Take a path'),
  hint: action('H', 'Hint'),
}

export const END_ACTIONS = {
  result: action('S', 'Skip to the result'),
  copy: action('C', 'Copy the result'),
  collection: action('C', 'See the collection'),
  scores: action('S', 'See the scores'),
}
