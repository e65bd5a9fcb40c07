import type { RivalId, TourParty } from '#shared/tennis/tour'
import { call } from '../../../services/bridge'

export const startTour = (rival: RivalId, { players, ...choices }: TourParty) =>
  call('startTour', { rival, players: [...players], ...choices })
