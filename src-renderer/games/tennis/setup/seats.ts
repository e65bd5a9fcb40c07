import { computed, reactive, ref, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import type { Sitter } from '#shared/games'
import { sitterCalled } from '#shared/seat-names'
import { LEVELS } from '#shared/tennis/coach'
import { COMPANIES } from './companies'

/** Who is playing, as `last` left it. A link may ask for a number of `people`, and name a `player`. */
export function useSeats(last?: readonly Sitter[]) {
  const { query } = useRoute()
  const [first, second] = last ?? []
  const opponent =
    last?.length === 2 && first!.kind !== 'computer' && second!.kind === 'computer' ? second : null
  const asked = COMPANIES.find(({ value }) => value === Number(query.people))?.value

  const people = ref<number>(asked ?? (!last || opponent ? 1 : last.length))
  const level = ref(opponent?.level ?? LEVELS[0])
  // A lone player's opponent is kept apart, so that a friend who joins finds an empty seat.
  const kept = opponent ? [first] : (last ?? [sitterCalled(query.player?.toString())])
  const sitters = reactive([0, 1, 2, 3].map((seat) => kept[seat] ?? sitterCalled()))
  watchEffect(() => {
    if (people.value === 1 && sitters[0]!.kind === 'computer') sitters[0] = sitterCalled()
  })

  const seats = computed((): Sitter[] =>
    people.value === 1
      ? [sitters[0]!, { kind: 'computer', level: level.value }]
      : sitters.slice(0, people.value),
  )
  return { people, level, sitters, seats }
}
