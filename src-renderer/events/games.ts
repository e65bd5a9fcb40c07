import type { EventTerms } from '#shared/events/event'
import { GAME_KINDS, GAME_OF_MODE } from '#shared/games'
import { partsOf } from '../play/games'

/** The part in events of the game that has this mode. */
export const gameAt = (mode: EventTerms['mode']) => partsOf({ kind: GAME_OF_MODE[mode] }).inEvents

/** What an event can be played at. */
export const eventModes = () => GAME_KINDS.flatMap((kind) => partsOf({ kind }).inEvents.modes)
