import type { RivalId } from '#shared/tennis/tour'

const COURTS = import.meta.glob<string>('../../../art/courts/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
})

export const courtOf = (rival: RivalId) => COURTS[`../../../art/courts/${rival}.svg`]!
