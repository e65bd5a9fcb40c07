import { action } from '../ui/input/actions'

export const HISTORY_ACTIONS = {
  open: action('O', 'Open a game file'),
  export: action('E', 'Export'),
  import: action('I', 'Import the open file'),
  void: action('X', 'Void or restore the result'),
}

export const REPLAY_ACTIONS = {
  first: action('Home', 'To the start'),
  back: action('ArrowLeft', 'Step back', { repeats: true, pad: 'LB' }),
  play: action('Space', 'Play or pause', { pad: 'A' }),
  forward: action('ArrowRight', 'Step forward', { repeats: true, pad: 'RB' }),
  last: action('End', 'To the end'),
}
