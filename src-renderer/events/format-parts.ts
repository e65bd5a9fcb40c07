import type { Component } from 'vue'
import type { EventPlan } from '#shared/contract/events'
import type { EventView } from '#shared/events/event'
import type { IconName } from '../ui/icons'

/** All that the pages know of a kind of event. */
export interface FormatParts {
  readonly name: string
  /** What it is, in a few words. */
  readonly note: string
  readonly icon: IconName
  /** What one of its fixtures is called. */
  readonly fixture: string
  /** What becomes of someone who joins late. */
  readonly joining?: string
  /** What running it again is called, if not that. */
  readonly again?: string
  /** The middle of its page. It is given the event as `view`, and so is `tools`. */
  readonly room?: Component
  /** In place of the usual page. Such a format has a set-up of its own too. */
  readonly page?: Component
  /** Buttons beside the page's title, while the event runs. */
  readonly tools?: Component
  /** Its own choices at set-up. The model is what they add to the plan. */
  readonly fields?: Component
  /** Those choices, as they were made for an event. */
  chosenFor?(view: EventView): Partial<EventPlan>
}
