import { action } from '../ui/input/actions'

export const SETTINGS_ACTIONS = {
  dataFolder: action('D', 'Open the data folder'),
  about: action('A', 'About Dice Club'),
}
