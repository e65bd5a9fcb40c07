import { useAnswer } from '../../../services/bridge'
import { useRoster } from '../../../faces/looks'

/** Gives the style that the player with a name last chose, if they have. */
export function useOwnStyles(): (name: string) => string | undefined {
  const roster = useRoster()
  const { answer: styles } = useAnswer('playerStyles')
  return (name) => styles.value?.[roster.called(name)?.id ?? 0]
}
