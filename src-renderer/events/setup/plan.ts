import { computed, reactive, watch } from 'vue'
import type { Player } from '#shared/club'
import type { EventPlan } from '#shared/contract/events'
import type { EventTerms, EventView, Seeding } from '#shared/events/event'
import type { EventKind } from '#shared/events/kinds'
import type { DiceSource, Sitter } from '#shared/games'
import type { Format, RuleSet } from '#shared/tennis/types'
import { list } from '#shared/words'
import { useAnswer } from '../../services/bridge'
import { useNotices } from '../../ui/notices'
import { useBackups } from '../../backups/store'
import { useHeroes } from '../../games/hero-run/heroes'
import { followPlayers } from './follow-players'
import { FORMAT_PARTS } from '../formats'
import { inGroupsOf, inStandingOrder, nextName, unusedName } from './sequels'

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
    held: false,
    styles: false,
    /** Real dice are rated only by choice, so each kind of dice has its own. */
    rate: { app: true, real: false },
    countTyped: true,
    hero: '',
    roundCap: 5,
    /** What each format's own fields add to the plan. */
    own: {} as Partial<Record<EventKind, Partial<EventPlan>>>,
    /** The club's players, as they were when the entrants' names were last right. */
    players: [] as readonly Player[],
    edition: useBackups().edition,
  })

export type Choices = ReturnType<typeof freshChoices>

/** Kept until the event starts, so that a look at another page loses no entrants. */
let draft: Choices | undefined

export const forgetDraft = () => void (draft = undefined)

/** Drafts an event's people, best first, and its settings. Returns the page that shows the draft. */
export function draftAgain(view: EventView): string {
  const { kind, name, terms } = view
  const choices = (draft = freshChoices())
  const own = { [kind]: FORMAT_PARTS[kind].chosenFor?.(view) }
  const entrants = inStandingOrder(view, view.standings)
  Object.assign(choices, { kind, name: nextName(name), entrants, seeding: 'hand', own })
  if (terms.mode === 'race') Object.assign(choices, terms, { roundCap: terms.roundCap ?? 0 })
  else {
    const { formats, finalSet, rated, ...rest } = terms
    Object.assign(choices, rest, { formats: { ...formats }, advantage: finalSet === 'advantage' })
    choices.rate[terms.dice] = rated
  }
  return '/events/new'
}

/** The choices at set-up, and the plan that they come to. */
export function usePlan(kind?: EventKind) {
  const { heroes } = useHeroes()
  const choices = (draft ??= freshChoices())
  if (kind) choices.kind = kind
  // In a restored club the same ids are other people, so only the names can be trusted.
  const { edition } = useBackups()
  if (choices.edition !== edition) Object.assign(choices, { edition, players: [] })

  const size = computed(() => (choices.mode === 'doubles' ? 2 : 1))
  watch(size, (each) => (choices.entrants = inGroupsOf(each, choices.entrants.flat())))
  watch(heroes, ([first]) => (choices.hero ||= first?.id ?? ''))

  watch(useAnswer('players').answer, (players = []) => {
    const { entrants, dropped } = followPlayers(choices.entrants, choices.players, players)
    Object.assign(choices, { entrants, players })
    if (dropped.length > 0)
      useNotices().tell(`Off the list, being merged or retired: ${list(dropped)}`)
  })

  const { answer: events } = useAnswer('events', undefined, { settled: true })
  const usualName = computed(() => {
    const month = new Date().toLocaleDateString('en-GB', { month: 'long' })
    return unusedName(`${month} ${FORMAT_PARTS[choices.kind].name.toLowerCase()}`, events.value)
  })

  const terms = computed((): EventTerms => {
    const { mode, hero, roundCap, rules, format, formats, dice, advantage, rate } = choices
    const { countTyped } = choices
    if (mode === 'race') return { mode, hero, roundCap: roundCap || undefined, countTyped }
    const finalSet = advantage ? 'advantage' : undefined
    const held = (choices.held && dice === 'app') || undefined
    const styles = choices.styles || undefined
    return {
      mode,
      rules,
      format,
      formats,
      finalSet,
      held,
      styles,
      dice,
      rated: rate[dice],
      countTyped,
    }
  })

  const plan = computed((): EventPlan => {
    const { kind, entrants, seeding, own } = choices
    const name = choices.name.trim() || usualName.value
    return { kind, name, entrants, seeding, terms: terms.value, ...own[kind] }
  })

  return { choices, size, usualName, terms, plan }
}
