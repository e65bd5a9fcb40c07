import { computed, reactive, watch } from 'vue'
import type { Player } from '#shared/club'
import type { EventPlan } from '#shared/contract/events'
import type { EventTerms, EventView, Seeding } from '#shared/events/event'
import type { EventKind } from '#shared/events/kinds'
import { GAME_KINDS, GAME_OF_MODE, type Sitter } from '#shared/games'
import { list } from '#shared/words'
import { useAnswer } from '../../services/bridge'
import { useNotices } from '../../ui/notices'
import { useBackups } from '../../backups/store'
import { partsOf } from '../../play/games'
import { followPlayers } from './follow-players'
import { FORMAT_PARTS } from '../formats'
import { gameAt } from '../games'
import { inGroupsOf, inStandingOrder, nextName, unusedName } from './sequels'

const freshChoices = () =>
  reactive({
    name: '',
    kind: 'single-elimination' as EventKind,
    mode: 'singles' as EventTerms['mode'],
    entrants: [] as Sitter[][],
    seeding: 'rating' as Seeding,
    countTyped: true,
    /** By game, what its own controls hold. */
    games: Object.fromEntries(
      GAME_KINDS.map((kind) => [kind, partsOf({ kind }).inEvents.choices()]),
    ),
    /** What each format's own fields add to the plan. */
    own: {} as Partial<Record<EventKind, Partial<EventPlan>>>,
    /** The club's players, as they were when the entrants' names were last right. */
    players: [] as readonly Player[],
    edition: useBackups().edition,
  })

type Choices = ReturnType<typeof freshChoices>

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
  Object.assign(choices, { mode: terms.mode, countTyped: terms.countTyped ?? true })
  choices.games[GAME_OF_MODE[terms.mode]] = gameAt(terms.mode).choices(terms)
  return '/events/new'
}

/** The choices at set-up, and the plan that they come to. */
export function usePlan(kind?: EventKind) {
  const choices = (draft ??= freshChoices())
  if (kind) choices.kind = kind
  // In a restored club the same ids are other people, so only the names can be trusted.
  const { edition } = useBackups()
  if (choices.edition !== edition) Object.assign(choices, { edition, players: [] })

  const size = computed(() => (choices.mode === 'doubles' ? 2 : 1))
  watch(size, (each) => (choices.entrants = inGroupsOf(each, choices.entrants.flat())))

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

  const gameChoices = computed(() => choices.games[GAME_OF_MODE[choices.mode]]!)
  const terms = computed((): EventTerms => {
    const { mode, countTyped } = choices
    return { ...gameAt(mode).terms(gameChoices.value, mode), countTyped }
  })

  const plan = computed((): EventPlan => {
    const { kind, entrants, seeding, own } = choices
    const name = choices.name.trim() || usualName.value
    return { kind, name, entrants, seeding, terms: terms.value, ...own[kind] }
  })

  return { choices, gameChoices, size, usualName, terms, plan }
}
