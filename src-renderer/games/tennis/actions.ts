import { action } from '../../ui/input/actions'

/** In the order of the guide. */
export const TENNIS_ACTIONS = {
  again: action('Space', 'Play the yellow card', { pad: 'A' }),
  shot: action('Q W E R', 'The four shots'),
  serve: action('Q W E R T Y', 'Serves 5 to 10'),
  die: action('Q W E', 'Spend a held die'),
  aim: action('A', 'Aim at the other opponent', { pad: 'X' }),
  calm: action('C', 'Calm', { pad: 'LB' }),
  press: action('P', 'Press', { pad: 'RB' }),
  hint: action('H', 'Hint'),
  chanceBar: action('B', 'Chance bar'),
  roll: action('0 1 2 3 4 5 6 7 8 9', 'A real roll'),
  undo: action('U Control+Z', 'Undo a real roll', { repeats: true, pad: 'Y' }),
}
