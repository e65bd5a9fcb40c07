import type { FormatParts } from '../format-parts'
import BracketRoom from '../tournament/BracketRoom.vue'

export const doubleElimination: FormatParts = {
  name: 'Double elimination',
  note: 'Everyone has two lives',
  icon: 'bracket',
  fixture: 'match',
  joining: 'They take the place of a bye, and play whoever had it. Results so far stand.',
  room: BracketRoom,
}
