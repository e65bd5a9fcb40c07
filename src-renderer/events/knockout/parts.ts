import type { FormatParts } from '../format-parts'
import BracketRoom from '../tournament/BracketRoom.vue'

export const knockout: FormatParts = {
  name: 'Knockout',
  note: 'Lose once and you are out',
  icon: 'bracket',
  fixture: 'match',
  joining: 'They take the place of a bye, and play whoever had it. Results so far stand.',
  room: BracketRoom,
}
