import type { StopView } from '#shared/hero-run/types'
import logo from '../../../art/logo.svg'

const FILES = import.meta.glob<string>(
  '../../../art/{acts,encounters,powers,prizes,relics,signs,stops,traits}/*.svg',
  {
    eager: true,
    import: 'default',
    query: '?url',
  },
)

export type PictureKind =
  'act' | 'encounter' | 'power' | 'prize' | 'relic' | 'sign' | 'stop' | 'trait'

export const pictureOf = (kind: PictureKind, id: string) =>
  FILES[`../../../art/${kind}s/${id}.svg`] ?? logo

export const stopPicture = ({ kind, id }: StopView) =>
  pictureOf(kind === 'prize' || kind === 'encounter' ? kind : 'stop', id)
