import { action } from '../ui/input/actions'

export const APP_ACTIONS = {
  room: action('1 2 3 4 5 6', "Go to one of the club's rooms"),
}
