import type { MatchOptions } from '#shared/tennis/schema'

/** The controls that the set-ups of a match, an event and a night share, as `last` left them. */
export function optionChoices(last?: Partial<MatchOptions> & { readonly styles?: unknown }) {
  const dice = last?.dice ?? 'app'
  return {
    rules: last?.rules ?? 'advanced',
    dice,
    /** What was asked for, which is kept while real dice rule it out. */
    held: last?.held === true,
    styles: Boolean(last?.styles),
    advantage: last?.finalSet === 'advantage',
    /** Real dice are rated only by choice, so each kind of dice has its own. */
    rate: { app: true, real: false, ...(last?.rated !== undefined && { [dice]: last.rated }) },
  }
}

export type OptionChoices = ReturnType<typeof optionChoices>

/** What those controls come to. The format, and whose the styles are, differ between set-ups. */
export const optionsOf = ({
  rules,
  dice,
  held,
  advantage,
  rate,
}: OptionChoices): Omit<MatchOptions, 'format'> => ({
  rules,
  finalSet: advantage ? 'advantage' : undefined,
  held: (held && dice === 'app') || undefined,
  dice,
  rated: rate[dice],
})
