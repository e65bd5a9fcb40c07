import type { RuleSetCard } from '#shared/hero-run/progress'

/** All that holds at a rank. A sentence that several ranks share is said once, where it last comes. */
export function rulesAt(ranks: RuleSetCard['ranks'], rank: number): string {
  // The first rank's text describes it, and is no rule for the others to add to.
  const inForce = ranks.slice(Math.min(1, rank - 1), rank)
  const sentences = inForce.flatMap(({ text }) => text.split(/(?<=\.) /))
  return sentences.filter((sentence, at) => sentences.lastIndexOf(sentence) === at).join(' ')
}
