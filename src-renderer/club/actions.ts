import { action } from '../ui/input/actions'

export const CLUB_ACTIONS = {
  newPlayer: action('N', 'Add a player'),
  paste: action('V', 'Paste a list of names'),
  games: action('G', "The player's games"),
  collection: action('C', 'Relics and bosses met'),
  face: action('F', 'Change face or shirt'),
  rename: action('N', 'Rename'),
  merge: action('M', 'Merge'),
  retire: action('R', 'Retire or bring back'),
  dayBefore: action('ArrowLeft', 'The day before', { repeats: true }),
  dayAfter: action('ArrowRight', 'The day after', { repeats: true }),
}
