import type { Component } from 'vue'
import type { EventTerms, MatchLength, TermsByGame } from '#shared/events/event'
import type { GameInfo, GameKind, ViewOf } from '#shared/games'
import type { Action } from '../ui/input/actions'
import type { LessonStep } from './lesson'

export interface Guide {
  readonly topics: readonly (readonly [heading: string, text: string])[]
  readonly actions: Readonly<Record<string, Action>>
}

/** The words for giving a game up. */
export interface GivingUp {
  readonly offer: string
  readonly question: string
  readonly cost: string
  /** What a player does: "Ann retires". */
  readonly verb: string
}

/** A game's part in setting an event up. `Choices` is what its controls hold. */
export interface EventParts<Terms extends EventTerms, Choices extends object = object> {
  readonly modes: readonly { readonly value: Terms['mode']; readonly name: string }[]
  /** The name of seeding by strength. */
  readonly seeding: string
  /** The usual ones, or those that an event was set up with. */
  choices(terms?: Terms): Choices
  terms(choices: Choices, mode: Terms['mode']): Terms
  length(choices: Choices): MatchLength
  /** The model is the choices. It is given the planned `rounds` and the entrants' `names`. */
  readonly fields: Component
  /** Only those for the length of a match. It is given `rounds`. */
  readonly lengthFields: Component
}

/** All that the rest of the window knows of a game. Its screens are loaded when wanted. */
export interface GameParts<Kind extends GameKind> {
  readonly name: string
  /** Its card on Home. */
  readonly card: {
    readonly line: string
    /** A `WayTile` for each way to play it, the original first. */
    readonly ways: Component
    readonly learn: Action
  }
  readonly setup: () => Promise<Component>
  /** The table and its end card. Like `review`, it is given a `view`. */
  readonly screen: Component
  /** The body of its page in History. */
  readonly review: Component
  /** A small picture beside its line in History. It is given a `game`. */
  readonly emblem?: Component
  readonly inEvents: EventParts<TermsByGame[Kind]>
  /** The first move of a replay at which there is something to see. */
  readonly firstMove: number
  guide(view: ViewOf<Kind>): Promise<Guide>
  lesson(view: ViewOf<Kind>): LessonStep
  /** Where the lesson's card lies. One over the action makes way while a move plays out. */
  readonly lessonPlace: 'over-action' | 'at-foot'
  /** Who played, and once it is over who won. */
  headline(game: GameInfo): string
  givingUp(view: ViewOf<Kind>): GivingUp
  /** Whether a seat still has a part in an unfinished game. */
  isPlaying(view: ViewOf<Kind>, seat: number): boolean
}

export type Registry = { readonly [Kind in GameKind]: GameParts<Kind> }

let registry: Registry

/** Done at launch, because the games' screens are built from the parts that ask about them. */
export const registerGames = (games: Registry) => void (registry = games)

export const partsOf = ({ kind }: { kind: GameKind }) => registry[kind] as GameParts<GameKind>
