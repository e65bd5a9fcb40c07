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

/** A race may stop at the end of an act or, where there are none, after this many rounds or a multiple. */
const LAP = 4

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
    const displaced = { ...allSeats[seat]!, who: before }
    Object.assign(allSeats, { [seat]: allSeats[other], [other]: displaced })
  }

  const rules = ref(RULE_SETS.find((id) => id === query.rules) ?? last?.rules ?? RULE_SETS[0])
  const ruleSet = computed(() => ruleSets.value.find(({ id }) => id === rules.value))

  const caps = computed(() =>
    [1, 2, 3]
      .map((laps) => laps * (ruleSet.value?.actRounds ?? LAP))
      .filter((cap) => size.value > 1 && cap < (ruleSet.value?.rounds ?? Infinity)),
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

  const heroOf = (id: string) => ruleSet.value?.heroes.find((hero) => hero.id === id)
  /** The hero's second power, if it is open to the table. */
  const openPowerOf = (hero: string) =>
    options.value?.openPowers.find((id) => id === heroOf(hero)?.secondPower?.id)

  const seed = ref(last?.seed ?? '')
  const plan = computed<RunPlan>(() => ({
    seats: seats.value.map(({ who, hero, power }) => ({
      who,
      hero,
      power: power === openPowerOf(hero) ? power : undefined,
    })),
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
    heroOf,
    openPowerOf,
    seed,
    plan,
  }
}
