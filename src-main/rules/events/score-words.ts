/** Brings the many ways of writing a score to one, before any rule of the game is applied. */

const WALKOVER =
  /^\W*(?:(?:won )?by )?(?:w ?[/.-]? ?o|walk[ -]?over|forfeit(?:ed)?|no[ -]?show|def(?:ault(?:ed)?)?|dns)\W*$/i
const GAVE_UP =
  /[([]?(?:\bby )?(?<![a-z])(?:ret(?:ired|irement|'?d)?|rtd|r|abandoned|abd|def(?:ault(?:ed)?)?)\.?[)\]]?\.?\s*$/i

const plain = (text: string) =>
  text
    .replace(/[⁽]?([⁰¹²³⁴-⁹]+)[⁾]?/g, '($1)')
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')

export const isWalkover = (text: string) => WALKOVER.test(plain(text))

/** Parts a score from any word that says that the loser gave up. */
export function withoutEnding(text: string): { score: string; gaveUp: boolean } {
  const whole = plain(text)
  const score = whole.replace(GAVE_UP, '')
  return { score: score.replace(/^ ?won\b|on points|\.? ?$/gi, '').trim(), gaveUp: score !== whole }
}

const PAIR = /(\d+) ?(?:[\p{Dash}ー:/.x×]+|to) ?(\d+)/giu

/** "64" is 6-4, "108" is 10-8, "810" is 8-10 and "1210" is 12-10. */
function parted(digits: string): string {
  const at = digits.length === 2 || /^[2-9]1\d$/.test(digits) ? 1 : 2
  return `${digits.slice(0, at)}-${digits.slice(at)}`
}

/** A tennis score as words such as "6-4", "7-6(5)", "7-6(7-5)" and "(10-7)". */
export function wordsOf(score: string): string[] {
  return score
    .replace(/\blove\b/gi, '0')
    .replace(PAIR, '$1-$2')
    .replace(/ ?[([{] ?/g, '(')
    .replace(/ ?[)\]}]/g, ') ')
    .replace(/(?<![\d-])(\d) (\d)(?![\d-])/g, '$1-$2')
    .split(/(?:[ ,;.|&/、]|\band\b)+/)
    .filter(Boolean)
    .map((word) => word.replace(/^\d{2,4}(?=\(|$)/, parted))
}

/** A duel's two scores, which may have their thousands marked. */
export function numbersOf(score: string): [number, number] | null {
  const whole = score.replace(/(?<=\d)[,.'’](?=\d{3}\b)/g, '')
  const dashed = whole.replace(/ vs?\.? /i, '-').replace(PAIR, '$1-$2')
  const parts = dashed.includes('-')
    ? /^(\d{1,7})-(\d{1,7})$/.exec(dashed.replace(/(?<=\d) (?=\d{3}\b)/g, ''))
    : /^(\d{1,7}),? (\d{1,7})$/.exec(dashed)
  return parts && [Number(parts[1]), Number(parts[2])]
}

/**
 * The same score as the other side would tell it, once `tidy` has written its pairs as "6-4". One
 * who retired may have been ahead, so such a score is left as it is.
 */
export function turnedRound(text: string, tidy: (score: string) => string): string {
  const { score, gaveUp } = withoutEnding(text)
  return gaveUp ? text : tidy(score).replace(/(\d+)-(\d+)/g, '$2-$1')
}
