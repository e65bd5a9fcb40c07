import { ok } from '#shared/result'
import { tournamentFormat } from '../tournament/format'
import { rounds, withLatecomer } from './rounds'
import { tiers, ties } from './ties'

export const roundRobin = tournamentFormat({
  sections: [{ key: 'rounds', name: 'Rounds' }],
  rounds,
  latecomers: { place: () => ok({}), drawnIn: withLatecomer },
  tiers,
  ties,
})
