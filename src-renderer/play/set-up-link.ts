import type { GameKind } from '#shared/games'
import { useAnswer } from '../services/bridge'
import { useSettings } from '../services/settings'

/** Gives links to a game's set-up. One that has no `choices` yet offers whoever played last. */
export function useSetUpLink(kind: GameKind, choices: 'lastTennis' | 'lastRun') {
  const settings = useSettings()
  const { answer: last } = useAnswer('lastPlayer')
  return (asked: Record<string, string> = {}): string => {
    const player = settings.current[choices] ? undefined : last.value?.name
    const query = new URLSearchParams({ ...asked, ...(player && { player }) }).toString()
    return `/new/${kind}${query && `?${query}`}`
  }
}
