/** The blocks of Unicode whose scripts run from right to left, and the mark that says so. */
const LETTERS =
  '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u200f\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]'
/** What may stand between the letters of one name. After a comma, stop or ampersand comes another. */
const WITHIN = "[\\p{M}\\p{Join_Control} '’…-]"
const RUN = new RegExp(`${LETTERS}(?:${WITHIN}*${LETTERS})*\\p{M}*…?`, 'gu')

/**
 * Keeps each right-to-left name from turning round what stands beside it, such as a score. The
 * app's own words are English, so any such run is a player's text, wherever the sentence was made.
 */
export const isolate = (text: string) => text.replace(RUN, '\u2067$&\u2069')
