import { action } from '../ui/input/actions'

export const EVENT_ACTIONS = {
  create: action('N', 'New event'),
  start: action('S', 'Start the event'),
  play: action('P', 'Play the next match', { pad: 'Start' }),
  result: action('R', 'Enter its result'),
  computers: action('C', 'Let the computers play'),
  hallOfFame: action('H', 'Hall of fame'),
  join: action('J', 'Join'),
  end: action('E', 'End the season'),
  reopen: action('U', 'Reopen what was ended'),
  again: action('A', 'Run it again'),
  more: action('M', 'More for this event'),
}
