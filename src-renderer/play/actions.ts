import { action } from '../ui/input/actions'

/** On every game's screen, and so at the end of every game's guide. */
export const SCREEN_ACTIONS = {
  rules: action('?', 'Rules and keys'),
  mute: action('M', 'Sound on or off'),
  menu: action('Escape', 'Menu', { pad: 'Start' }),
}

export const PLAY_ACTIONS = {
  start: action('Enter', 'Start the game', { pad: 'Start' }),
  continue: action('C', 'Continue the latest game', { pad: 'Start' }),
  daily: action('D', "Play today's run"),
  endLesson: action('S', 'Leave the lesson'),
  leave: action('L', 'Leave the game for now'),
  hurry: action('E', 'Skip to the end'),
  giveUp: action('G', 'Give up'),
  undo: action('U Control+Z', 'Undo', { repeats: true }),
  back: action('Escape', 'Go back'),
  again: action('N', 'Play again', { pad: 'Start' }),
  swapPartners: action('S', 'Play again with new partners'),
  names: action('G', 'Name a guest, or put a name right'),
  replay: action('L', 'Watch the replay'),
  review: action('V', 'Review the game'),
}
