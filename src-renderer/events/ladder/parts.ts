import type { FormatParts } from '../format-parts'
import LadderFields from './LadderFields.vue'
import LadderRoom from './LadderRoom.vue'
import LadderTools from './LadderTools.vue'

export const ladder: FormatParts = {
  name: 'Challenge ladder',
  note: 'Climb it over a season',
  icon: 'ladder',
  fixture: 'challenge',
  joining: 'Newcomers and returners start on the bottom rung.',
  again: 'Next season',
  room: LadderRoom,
  tools: LadderTools,
  fields: LadderFields,
  chosenFor: (view) => ('ladder' in view ? { ladder: view.ladder.settings } : {}),
}
