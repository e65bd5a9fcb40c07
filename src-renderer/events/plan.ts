import { computed, reactive, watch } from 'vue'
import type { EventPlan } from '#shared/contract/events'
import type { EventKind, EventTerms, Seeding } from '#shared/events/event'
import { DEFAULT_REACH } from '#shared/events/ladder'
import { KIND_NAMES } from '#shared/events/words'
import type { DiceSource, Sitter } from '#shared/games'
import type { Format, RuleSet } from '#shared/tennis/types'
import { useHeroes } from '../games/hero-run/heroes'

/** A number of 0 stands for "none". */
const freshChoices = () =>
  reactive({
    name: '',
    kind: 'single-elimination' as EventKind,
    mode: 'singles' as EventTerms['mode'],
    entrants: [] as Sitter[][],
    seeding: 'rating' as Seeding,
    format: 'game' as Format,
    formats: {} as Record<string, Format>,
    rules: 'advanced' as RuleSet,
    dice: 'app' as DiceSource,
    advantage: false,
    /** Real dice are rated only by choice, so each kind of dice has its own. */
    rate: { app: true, real: false },
    hero: '',
    roundCap: 5,
    reach: DEFAULT_REACH,
    deadlineDays: 0,
    rematchDays: 0,
  })

export type Choices = ReturnType<typeof freshChoices>

/** Kept until the event starts, so that a look at another page loses no entrants. */
let draft: Choices | undefined

export const forgetDraft = () => void (draft = undefined)

/** The choices at set-up, and the plan that they come to. */
export function usePlan(kind?: EventKind) {
  const { heroes } = useHeroes()
  const choices = (draft ??= freshChoices())
  if (kind) choices.kind = kind

  const size = computed(() => (choices.mode === 'doubles' ? 2 : 1))
  watch(size, (each) => {
    const all = choices.entrants.flat()
    choices.entrants = all.flatMap((_, at) => (at % each === 0 ? [all.slice(at, at + each)] : []))
  })
  watch(heroes, ([first]) => (choices.hero ||= first?.id ?? ''))

  const usualName = computed(() => {
    const month = new Date().toLocaleDateString('en-GB', { month: 'long' })
    return `${month} ${KIND_NAMES[choices.kind].toLowerCase()}`
  })

  const terms = computed((): EventTerms => {
    const { mode, hero, roundCap, rules, format, formats, dice, advantage, rate } = choices
    if (mode === 'race') return { mode, hero, roundCap: roundCap || undefined }
    const finalSet = advantage ? 'advantage' : undefined
    return { mode, rules, format, formats, finalSet, dice, rated: rate[dice] }
  })

  const plan = computed((): EventPlan => {
    const { kind, name, entrants, seeding, reach, deadlineDays, rematchDays } = choices
    const waits = { deadlineDays: deadlineDays || undefined, rematchDays: rematchDays || undefined }
    return {
      ...{ kind, entrants, seeding, terms: terms.value, name: name.trim() || usualName.value },
      ladder: kind === 'ladder' ? { reach, ...waits } : undefined,
    }
  })

  return { choices, size, usualName, terms, plan }
}
