import logo from '../../../art/logo.svg'

const FILES = import.meta.glob<string>('../../../art/{acts,powers,prizes,relics,traits}/*.svg', {
  eager: true,
  import: 'default',
  query: '?url',
})

export type PictureKind = 'act' | 'power' | 'prize' | 'relic' | 'trait'

export const pictureOf = (kind: PictureKind, id: string) =>
  FILES[`../../../art/${kind}s/${id}.svg`] ?? logo
