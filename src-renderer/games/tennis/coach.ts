import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import type { WinChance } from '#shared/tennis/coach'
import type { StrokeOption } from '#shared/tennis/view'
import { describeChoice } from '#shared/tennis/words'
import { attempt, call } from '../../services/bridge'
import { brief, percent } from '../../ui/format'
import { useNotices } from '../../ui/notices'
import { useGame } from '../../play/store'
import type { Choice } from './cards/choice'

/** The hint and the chance bar. Neither is on until asked for, since both mark the match. */
export function useCoach(view: () => ViewOf<'tennis'>, choice: Choice) {
  const game = useGame()
  const notices = useNotices()
  const given = shallowRef<{ about?: StrokeOption; words: string } | null>(null)
  /** It stands only for as long as the stroke that it speaks of is selected. */
  const advice = computed(() =>
    given.value && given.value.about === choice.chosen ? given.value.words : '',
  )
  const barOn = ref(false)
  const chance = shallowRef<WinChance | null>(null)
  let marked = view().assisted || view().lesson

  function noteAssisted(): void {
    if (!marked) notices.tell('The coach is helping, so this match is marked as assisted')
    marked = true
  }

  async function hint(): Promise<void> {
    if (game.busy) return
    const asked = view()
    const result = await call('tennisHint', game.at)
    if (!result.ok || asked !== view()) return
    const { move, win } = result.value.moves[0]!
    const odds = result.value.exact ? percent(win, 1) : `an estimated ${percent(win)}`
    const fate = asked.board.held && win === 1 ? 'for certain' : `${odds} of the time`
    choice.adopt(move)
    const miss = choice.chosen?.chance === 0
    const stroke = describeChoice({ ...move, miss }, asked.board.setup.players.map(brief))
    given.value = {
      about: choice.chosen,
      words: `Coach: ${stroke} is selected. It wins the match ${fate}.`,
    }
    notices.announce(advice.value)
    noteAssisted()
  }

  watch([view, barOn], async ([asked, on]) => {
    if (!on || asked.over) return
    const result = await attempt('winChance', { game: asked.id, position: asked.position })
    if (!result.ok) return
    chance.value = result.value
    noteAssisted()
  })

  return reactive({ advice, barOn, chance, hint, toggleBar: () => (barOn.value = !barOn.value) })
}
