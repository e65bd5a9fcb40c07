import type { FormatParts } from '../format-parts'
import BracketRoom from '../tournament/BracketRoom.vue'
import KnockoutFields from './KnockoutFields.vue'
import { hasThirdPlace } from './third-place'

export const knockout: FormatParts = {
  name: 'Knockout',
  note: 'Lose once and you are out',
  icon: 'bracket',
  fixture: 'match',
  joining: 'They take the place of a bye, and play whoever had it. Results so far stand.',
  room: BracketRoom,
  fields: KnockoutFields,
  chosenFor: (view) => ({ thirdPlace: hasThirdPlace(view) }),
}
