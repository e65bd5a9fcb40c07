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
const onOffer = ({ stop, offers }: RunView) => stop?.choices ?? offers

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
    about: 'map',
    title: 'Plan a route',
    text: 'Each place leads to only some of the next. Point at one, or tap it, to read it. A villain in spikes is fierce, and pays better.',
    applies: ({ map, phase }) => map && phase === 'fork',
  },
  {
    about: 'two-attacks',
    title: 'The boss attacks twice',
    text: 'Every route ends there, so gather dice and relics that suit both of its rules. Beat the last boss to win.',
    applies: ({ map, phase, round }) => map && phase === 'fork' && round > 1,
  },
  {
    about: 'coming',
    title: 'Two attacks',
    text: 'The second is on show above. Dice left in your tray join your roll for it.',
    applies: (board) => freshlyDealt(board) && board.coming,
  },
  {
    about: 'hardships',
    title: "The rank's rules",
    text: 'They hold in every round, and stand beside the villain. Point at one, or tap it, to read it.',
    applies: (board) => freshlyDealt(board) && board.road?.hardships.length,
  },
  {
    about: 'traits',
    title: 'A trait',
    text: 'The rule above holds for this round. Drag dice onto the rectangles, to meet their numbers.',
    applies: (board) => freshlyDealt(board) && board.villain?.traits.length,
  },
  {
    about: 'fierce',
    title: 'A fierce villain',
    text: 'Both of the rules above hold for this round.',
    applies: (board) => freshlyDealt(board) && board.map && board.villain?.grade === 'fierce',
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
    about: 'map-button',
    title: 'The map',
    text: 'Open it at any time, to see what you are keeping dice for.',
    applies: ({ map, end, round }) => map && end && round > 1,
  },
  {
    about: 'forge',
    title: 'A forge',
    text: 'It upgrades one relic for the rest of the run. An upgraded relic wears a plus.',
    applies: ({ stop }) => stop?.kind === 'forge' && stop.choices.some(({ was }) => was),
  },
  {
    about: 'camp',
    title: 'A camp',
    text: 'Heal now, or sharpen your power for every round that is left.',
    applies: ({ stop }) => stop?.kind === 'camp' && stop.choices.every(({ move }) => move),
  },
  {
    about: 'pedlar',
    title: 'The pedlar',
    text: 'There is no money here: what you buy comes off your score. Buy as much as you like, then walk on.',
    applies: ({ stop }) => stop?.kind === 'pedlar',
  },
  {
    about: 'wager',
    title: 'A wager',
    text: 'It rolls your own dice, so its chance follows your build. A choice at a stop cannot be undone.',
    applies: ({ stop }) => stop?.choices.some(({ wager }) => wager),
  },
  {
    about: 'encounter',
    title: 'An encounter',
    text: 'Each act has scenes of its own. A card says all that it gives and takes.',
    applies: ({ stop }) => stop?.kind === 'encounter' && !stop.outcome,
  },
  {
    about: 'rare',
    title: 'A rare relic',
    text: 'One with rays round it bends a rule of the game, and is worth building round.',
    applies: (board) => onOffer(board).some(({ relic }) => relic?.rare),
  },
  {
    about: 'offer',
    title: 'A relic',
    text: 'It stays for the rest of the run. Those of one family work well together.',
    applies: (board) => onOffer(board).some(({ relic }) => relic),
  },
  {
    about: 'swap',
    title: 'Your pack is full',
    text: 'To take another relic, you will be asked which to leave behind.',
    applies: (board) => onOffer(board).some(({ replaces }) => replaces),
  },
  {
    about: 'ways',
    title: 'Nothing you want',
    text: 'A prize can be redrawn once an act, or passed up for points.',
    applies: ({ stop }) => stop?.choices.some(({ sign }) => sign === 'redraw'),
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
