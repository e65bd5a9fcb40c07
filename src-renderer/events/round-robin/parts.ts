import type { FormatParts } from '../format-parts'
import RoundRobinRoom from './RoundRobinRoom.vue'

export const roundRobin: FormatParts = {
  name: 'Round robin',
  note: 'Everyone plays everyone',
  icon: 'table',
  fixture: 'match',
  room: RoundRobinRoom,
}
