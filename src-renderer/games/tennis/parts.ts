import { defineAsyncComponent } from 'vue'
import { sideName } from '#shared/tennis/words'
import type { GameParts } from '../../play/games'
import { action } from '../../ui/input/actions'
import { TENNIS_EVENTS } from './event/parts'
import TennisWays from './home/TennisWays.vue'
import { tennisLesson } from './lesson'

export const TENNIS: GameParts<'tennis'> = {
  name: 'D20 Tennis',
  card: {
    line: 'Pick a shot, and roll a d20',
    ways: TennisWays,
    learn: action('L', 'Learn D20 Tennis'),
  },
  setup: () => import('./setup/TennisSetup.vue'),
  screen: defineAsyncComponent(() => import('./TennisScreen.vue')),
  review: defineAsyncComponent(() => import('./review/MatchHistory.vue')),
  inEvents: TENNIS_EVENTS,
  firstMove: 0,
  guide: async (view) => (await import('./guide')).tennisGuide(view),
  lesson: ({ board, moves }) => tennisLesson(board, moves),
  lessonPlace: 'over-action',
  headline({ seats, over }) {
    const names = seats.map(({ name }) => name)
    const first = seats[1]!.place === 1 ? 1 : 0
    return `${sideName(names, first)} ${over ? 'beat' : 'v'} ${sideName(names, first === 0 ? 1 : 0)}`
  },
  givingUp: ({ started, imported }) => ({
    offer: started && !imported ? 'Retire from the match' : 'Discard the match',
    question: 'Who retires?',
    cost: 'It counts as a loss for their side, and a win for the other.',
    verb: 'retires',
  }),
  isPlaying: () => true,
}
