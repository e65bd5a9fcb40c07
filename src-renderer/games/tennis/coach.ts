import { reactive, ref, shallowRef, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import type { WinChance } from '#shared/tennis/coach'
import { describeStroke } from '#shared/tennis/words'
import { attempt, call } from '../../app/bridge'
import { brief, percent } from '../../app/format'
import { useNotices } from '../../app/notices'
import { useGame } from '../../play/store'
import type { Choice } from './choice'

/** The hint and the chance bar. Neither is on until asked for, since both mark the match. */
export function useCoach(view: () => ViewOf<'tennis'>, choice: Choice) {
  const game = useGame()
  const notices = useNotices()
  const advice = ref('')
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
    choice.adopt(move)
    advice.value = `Coach: ${describeStroke(move, asked.board.setup.players.map(brief))} is selected. It wins the match ${odds} of the time.`
    notices.announce(advice.value)
    noteAssisted()
  }

  watch(view, () => (advice.value = ''))
  watch([view, barOn], async ([asked, on]) => {
    if (!on || asked.over) return
    const result = await attempt('winChance', { game: asked.id, position: asked.position })
    if (!result.ok) return
    chance.value = result.value
    noteAssisted()
  })

  return reactive({ advice, barOn, chance, hint, toggleBar: () => (barOn.value = !barOn.value) })
}
