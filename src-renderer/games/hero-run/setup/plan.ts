import { computed, reactive, ref, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import type { RunPlan } from '#shared/contract/play'
import type { Sitter } from '#shared/games'
import { HERO_IDS, MOST_PLAYERS, MOST_RANK, RULE_SETS } from '#shared/hero-run/types'
import { useAnswer } from '../../../services/bridge'
import { keepChoices } from '../../../play/keep-choices'
import { seatTakenBy } from '../../../play/swap'
import { useSettings } from '../../../services/settings'
import { useHeroes } from '../heroes'

/** Each is the end of an act, where there are acts. */
const ROUND_CAPS = [4, 8, 12]

/** The choices at set-up. One that the others rule out is set aside, and comes back with them. */
export function useRunPlan() {
  const last = useSettings().current.lastRun
  const { ruleSets } = useHeroes()
  // A link may ask for `rules`, a `rank`, a `solo` run, and its `player`.
  const { query } = useRoute()

  const size = ref('solo' in query ? 1 : (last?.seats.length ?? 1))
  const allSeats = reactive<RunPlan['seats']>(
    HERO_IDS.slice(0, MOST_PLAYERS).map((hero, seat) => ({
      who: { kind: 'guest' },
      hero,
      ...last?.seats[seat],
    })),
  )
  if (typeof query.player === 'string') allSeats[0]!.who = { kind: 'player', name: query.player }
  const seats = computed(() => allSeats.slice(0, size.value))
  const sitters = computed(() => seats.value.map(({ who }) => who))
  // Nobody sets up a solo run in order to watch it.
  watchEffect(() => {
    if (size.value === 1 && allSeats[0]!.who.kind === 'computer')
      allSeats[0]!.who = { kind: 'guest' }
  })

  /** Each takes their hero with them. */
  function swapIfSeated(seat: number, before: Sitter): void {
    const other = seatTakenBy(
      allSeats.map(({ who }) => who),
      seat,
    )
    if (other === undefined) return
    const displaced = { who: before, hero: allSeats[seat]!.hero }
    Object.assign(allSeats, { [seat]: allSeats[other], [other]: displaced })
  }

  const rules = ref(RULE_SETS.find((id) => id === query.rules) ?? last?.rules ?? RULE_SETS[0])
  const ruleSet = computed(() => ruleSets.value.find(({ id }) => id === rules.value))

  const caps = computed(() =>
    size.value > 1 ? ROUND_CAPS.filter((cap) => cap < (ruleSet.value?.rounds ?? Infinity)) : [],
  )
  const wantedCap = ref(last?.roundCap)
  const roundCap = computed({
    get: () => caps.value.find((cap) => cap === wantedCap.value),
    set: (cap) => (wantedCap.value = cap),
  })

  const { answer: options } = useAnswer('runOptions', () => ({
    seats: sitters.value,
    rules: rules.value,
    roundCap: roundCap.value,
  }))
  const wantedRank = ref(Number(query.rank) || (last?.rank ?? 1))
  const rank = computed({
    get: () => Math.min(wantedRank.value, options.value?.openRank ?? MOST_RANK),
    set: (rank) => (wantedRank.value = rank),
  })

  const seed = ref(last?.seed ?? '')
  const plan = computed<RunPlan>(() => ({
    seats: seats.value,
    rules: rules.value,
    rank: ruleSet.value?.ranks.length ? rank.value : undefined,
    roundCap: roundCap.value,
    seed: seed.value.trim() || undefined,
  }))
  keepChoices(() => ({ lastRun: plan.value }))

  return {
    size,
    seats,
    sitters,
    swapIfSeated,
    rules,
    ruleSets,
    ruleSet,
    caps,
    roundCap,
    options,
    rank,
    seed,
    plan,
  }
}
