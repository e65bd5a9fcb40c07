import type { FormatParts } from '../format-parts'
import RoundRobinRoom from './RoundRobinRoom.vue'

export const roundRobin: FormatParts = {
  name: 'Round robin',
  note: 'Everyone plays everyone',
  icon: 'table',
  fixture: 'match',
  joining: 'They get a match against everyone else. Results so far stand.',
  room: RoundRobinRoom,
}
