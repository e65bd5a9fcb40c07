import type { FormatParts } from '../format-parts'
import BracketRoom from '../tournament/BracketRoom.vue'

export const doubleElimination: FormatParts = {
  name: 'Double elimination',
  note: 'Everyone has two lives',
  icon: 'bracket',
  fixture: 'match',
  room: BracketRoom,
}
