import { action } from '../../ui/input/actions'

export const NIGHT_ACTIONS = {
  open: action('G', 'Start a games night, or return to it'),
  leave: action('Escape', 'Leave the night for now'),
  arrive: action('A', 'Add someone who has arrived'),
  results: action('L', 'List the results'),
  finish: action('E', 'End the night'),
  level: action('V', 'Play the matches that level the counts'),
  playOn: action('O', 'Play on'),
  final: action('F', 'Play a final'),
  crown: action('C', 'Crown the top of the table'),
  fullScreen: action('F', 'Fill the screen, or go back to a window'),
  table: action('T', 'Show the table or the awards'),
}
