import { useLocalStorage } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { RunView } from '#shared/hero-run/types'

export interface Tip {
  /** Also the `data-part` of what it points to, if anything. */
  readonly about: string
  readonly title: string
  readonly text: string
  readonly applies: (board: RunView) => unknown
}

const freshlyDealt = ({ end, canUndo }: RunView) => end && !canUndo

/** The first that applies, and that the player has not yet seen, is shown for as long as it does. */
export const TIPS: readonly Tip[] = [
  {
    about: 'paths',
    title: 'The road forks',
    text: 'Pick who to meet. Each villain has a rule and a prize, and a fierce one hits harder but pays better.',
    applies: ({ paths }) => paths.length > 0,
  },
  {
    about: 'boss',
    title: 'A boss waits',
    text: 'There is no way round, so gather dice and relics that suit its rules. Beat the last boss to win.',
    applies: ({ paths, round }) => paths.length > 0 && round > 1,
  },
  {
    about: 'traits',
    title: 'A trait',
    text: 'The rule above holds for this round, and End round counts it in.',
    applies: (board) => freshlyDealt(board) && board.villain?.traits.length,
  },
  {
    about: 'relics',
    title: 'Your relic',
    text: 'It works by itself, and shows what it adds as you place dice. Point at it, or tap it, to read its rule.',
    applies: (board) => freshlyDealt(board) && board.seats[board.seat]!.relics.length,
  },
  {
    about: 'power',
    title: 'Your power',
    text: 'It is free once every round, and can be undone like any move. Try it.',
    applies: ({ power }) => power?.uses.length,
  },
  {
    about: 'offer',
    title: 'A relic',
    text: 'It stays for the rest of the run. Those of one family work well together.',
    applies: ({ offers }) => offers.some(({ relic }) => relic),
  },
  {
    about: 'swap',
    title: 'Your pack is full',
    text: 'To take another relic, you will be asked which to leave behind.',
    applies: ({ offers }) => offers.some(({ replaces }) => replaces),
  },
]

/** `pupil` names whoever is being taught, and is null while nobody is playing. */
export function useTip(board: () => RunView, pupil: () => string | null) {
  // What has been read belongs to this computer, as the window's size does, and not to the club.
  const seen = useLocalStorage<string[]>('tips-seen', [])
  const due = computed(() =>
    pupil() === null
      ? undefined
      : TIPS.map((tip) => ({ tip, key: `${pupil()} ${tip.about}` })).find(
          ({ tip, key }) => !seen.value.includes(key) && tip.applies(board()),
        ),
  )
  watch(due, (now, before) => {
    if (before && before.key !== now?.key && !seen.value.includes(before.key))
      seen.value.push(before.key)
  })
  return computed(() => due.value?.tip)
}
