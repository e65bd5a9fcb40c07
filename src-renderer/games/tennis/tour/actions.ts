import { action } from '../../../ui/input/actions'

export const TOUR_ACTIONS = {
  open: action('O', 'Go to the Tour'),
  next: action('P', 'Play the next rival'),
}
