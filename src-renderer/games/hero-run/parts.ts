import { defineAsyncComponent } from 'vue'
import type { GameInfo } from '#shared/games'
import type { GameParts } from '../../play/games'
import { action } from '../../ui/input/actions'
import { DUELS } from './duel/parts'
import { runHeadline } from './headline'
import RunWays from './home/RunWays.vue'
import { runLesson } from './lesson'

function costOfAbandoning({ mode, daily, uncounted }: GameInfo): string {
  if (mode === 'race') return 'Whoever abandons loses the race. Anyone else runs on.'
  if (uncounted) return 'It is recorded as abandoned. It would not have counted anyway.'
  return daily
    ? 'It is recorded as abandoned, and still counts, with its score so far.'
    : 'It is recorded as abandoned, and stays off the high scores.'
}

export const HERO_RUN: GameParts<'hero-run'> = {
  name: 'Hero Run',
  card: {
    line: 'Block the villains with your dice',
    ways: RunWays,
    learn: action('R', 'Learn Hero Run'),
  },
  setup: () => import('./RunSetup.vue'),
  screen: defineAsyncComponent(() => import('./RunScreen.vue')),
  review: defineAsyncComponent(() => import('./RunHistory.vue')),
  emblem: defineAsyncComponent(() => import('./RunEmblem.vue')),
  inEvents: DUELS,
  // A run's log opens with its first draw.
  firstMove: 1,
  guide: async ({ board }) => (await import('./guide')).runGuide(board),
  lesson: ({ board }) => runLesson(board),
  lessonPlace: 'at-foot',
  headline: runHeadline,
  givingUp: (view) => ({
    offer: 'Abandon the run',
    question: 'Abandon the run?',
    cost: costOfAbandoning(view),
    verb: 'abandons',
  }),
  isPlaying: ({ board }, seat) => board.seats[seat]!.status === 'playing',
}
