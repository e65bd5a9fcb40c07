import type { StopView } from '#shared/hero-run/types'
import { hasPicture } from '../../../art/pictures'

export type PictureKind =
  'act' | 'encounter' | 'power' | 'prize' | 'relic' | 'sign' | 'stop' | 'trait'

export const pictureOf = (kind: PictureKind, id: string) =>
  hasPicture(`${kind}s/${id}`) ? `${kind}s/${id}` : 'logo'

export const stopPicture = ({ kind, id }: StopView) =>
  pictureOf(kind === 'prize' || kind === 'encounter' ? kind : 'stop', id)
