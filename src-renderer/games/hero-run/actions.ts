import { action } from '../../ui/input/actions'

/** In the order of the guide. */
export const RUN_ACTIONS = {
  select: action('ArrowLeft ArrowRight', 'Select a rectangle', { repeats: true }),
  bucket: action('B', 'Select the bucket'),
  die: action('1 2 3 4 5 6', 'Play a die with that number'),
  putDown: action('Escape', 'Put a die down'),
  undo: action('U Control+Z', 'Undo', { repeats: true }),
  redo: action('R Control+Y', 'Redo', { repeats: true }),
  reset: action('X', 'Reset the round'),
  end: action('E', 'End the round'),
  reward: action('1 2 3', 'Take a reward'),
  hint: action('H', 'Hint'),
}

export const END_ACTIONS = {
  scores: action('S', 'See the scores'),
}
