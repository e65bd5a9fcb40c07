import type { StrokeOption } from '#shared/tennis/view'

/** The working that leads up to the roll needed: "8 + 5 − 5 =". A serve has none. */
export function sumBehind({ terms, capped, relief, needs }: StrokeOption): string {
  const added = terms.join(' + ')
  if (capped) return relief ? `Cap 20 − ${relief} =` : `${added}, cap`
  if (!relief) return terms.length > 1 ? `${added} =` : ''
  const floored = terms.reduce((a, b) => a + b) - relief < needs
  return `${added} − ${relief}${floored ? ', floor' : ' ='}`
}
