import type { GameKind } from '#shared/games'
import type { Side } from '#shared/tennis/types'
import { must } from '#shared/result'
import { GAMES } from './games'
import type { EntryOf, CueOf, MoveOf, RulesOf, SetupOf, StateOf, StepOf } from './game'

/** A game as far as its log goes. */
export interface Played<Kind extends GameKind = GameKind> {
  readonly kind: Kind
  readonly setup: SetupOf<Kind>
  state: StateOf<Kind>
  readonly entries: EntryOf<Kind>[]
  readonly cues: CueOf<Kind>[]
  /** What a computer means to do from `state`, having worked out several moves at once. */
  plan?: readonly MoveOf<Kind>[]
}

/** A game crosses to a thread as its log: a state can be too deep to copy, and holds no more. */
export type GameLog<Kind extends GameKind = GameKind> = Pick<
  Played<Kind>,
  'kind' | 'setup' | 'entries'
>

export const logToSend = <Kind extends GameKind>({
  kind,
  setup,
  entries,
}: Played<Kind>): GameLog<Kind> => ({ kind, setup, entries })

export function playThrough<Kind extends GameKind>(
  kind: Kind,
  setup: SetupOf<Kind>,
  entries: readonly EntryOf<Kind>[],
): Played<Kind> {
  const played: Played<Kind> = {
    kind,
    setup,
    state: GAMES[kind].start(setup),
    entries: [],
    cues: [],
  }
  for (const entry of entries) playEntry(played, entry)
  return played
}

export function playEntry<Kind extends GameKind>(
  played: Played<Kind>,
  entry: EntryOf<Kind>,
): StepOf<Kind> {
  return addStep(played, must(GAMES[played.kind].replay(played.state, entry)))
}

/** Appends in place, so that a move costs the same however long the game has run. */
export function addStep<Kind extends GameKind>(
  played: Played<Kind>,
  step: StepOf<Kind>,
): StepOf<Kind> {
  played.state = step.state
  played.plan = undefined
  played.entries.push(...(step.earlier ?? []), step.entry)
  played.cues.push(...step.cues)
  return step
}

export const seatToPlay = <Kind extends GameKind>({ kind, state }: Played<Kind>) =>
  GAMES[kind].toPlay(state)

export const summaryOf = <Kind extends GameKind>(
  { kind, state, cues }: Played<Kind>,
  first?: Side,
) => GAMES[kind].summary(GAMES[kind].score(state, cues), first)

export const outcomeOf = <Kind extends GameKind>({ kind, state, cues, entries }: Played<Kind>) =>
  GAMES[kind].outcome(state, cues, entries)

function rulesOf<Kind extends GameKind>({ setup }: GameLog<Kind>): RulesOf<Kind> {
  const { players, ...rules } = setup
  return rules as unknown as RulesOf<Kind>
}

export const canonicalRules = <Kind extends GameKind>(played: GameLog<Kind>) =>
  GAMES[played.kind].canonical(rulesOf(played))

export const rulesAgain = <Kind extends GameKind>(played: Played<Kind>) =>
  GAMES[played.kind].again(rulesOf(played))

export const takesRealDice = <Kind extends GameKind>(played: Played<Kind>) =>
  GAMES[played.kind].takesRealDice(rulesOf(played))

export const isPlayOf = <Kind extends GameKind>(
  kind: Kind,
  played: Played,
): played is Played<Kind> => played.kind === kind
