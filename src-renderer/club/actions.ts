import { action } from '../ui/input/actions'

export const CLUB_ACTIONS = {
  newPlayer: action('N', 'Add a player'),
  paste: action('V', 'Paste a list of names'),
  games: action('G', "The player's games"),
  collection: action('C', 'Relics and bosses met'),
  face: action('F', 'Change face or shirt'),
  manage: action('M', 'Rename, retire, merge or delete'),
  addResult: action('A', 'Add the result of a friendly'),
  correctResult: action('C', 'Correct a typed friendly'),
  dayBefore: action('ArrowLeft', 'The day before', { repeats: true }),
  dayAfter: action('ArrowRight', 'The day after', { repeats: true }),
}
