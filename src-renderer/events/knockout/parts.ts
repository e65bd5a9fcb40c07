import type { FormatParts } from '../format-parts'
import BracketRoom from '../tournament/BracketRoom.vue'

export const knockout: FormatParts = {
  name: 'Knockout',
  note: 'Lose once and you are out',
  icon: 'bracket',
  fixture: 'match',
  room: BracketRoom,
}
