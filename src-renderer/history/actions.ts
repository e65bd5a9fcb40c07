import { action } from '../ui/input/actions'

export const HISTORY_ACTIONS = {
  open: action('O', 'Open a game file'),
  export: action('E', 'Export'),
  import: action('I', 'Import the open file'),
  void: action('X', 'Void or restore the result'),
}

export const REPLAY_ACTIONS = {
  first: action('Home', 'To the start'),
  back: action('ArrowLeft', 'Step back', { repeats: true }),
  play: action('Space', 'Play or pause'),
  forward: action('ArrowRight', 'Step forward', { repeats: true }),
  last: action('End', 'To the end'),
}
