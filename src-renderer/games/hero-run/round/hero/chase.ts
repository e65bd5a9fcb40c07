import { computed, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import { useAnswer } from '../../../../services/bridge'

/** What the seat to play is playing for. It is asked only when the answer could change. */
export function useChase(view: () => ViewOf<'hero-run'>) {
  const { answer, reload } = useAnswer(
    'runChase',
    () => ({ game: view().id, seat: view().board.seat }),
    { settled: true },
  )
  const standing = computed(() => {
    const { board, seats, assisted, over } = view()
    return [board.seats[board.seat]!.score, seats[board.seat]!.playerId, assisted, over].join()
  })
  watch(standing, reload)
  return answer
}
