/** The words by which a header row or a title is told from a name. */

export type Role = 'name' | 'first' | 'last' | 'partner' | 'other'

const ROLES: [Role, RegExp][] = [
  ['first', /^(?:(?:first|given|fore|christian) ?names?|first|vorname|prénom)$/],
  ['last', /^(?:(?:last|family|sur|second) ?names?|last|nachname|apellidos?|nom de famille)$/],
  ['partner', /^(?:partner(?:'s)?(?: name)?|(?:player|name) ?[2b])$/],
  [
    'name',
    /^(?:(?:full|your|display|player'?s?|employee|member) ?name|(?:name|player|entrant|participant|member|attendee|employee|competitor|pair)s?(?: ?[1a])?|person|people|who|nom|nombre|naam|spieler|joueur)$/,
  ],
  [
    'other',
    /^(?:#|no|nr|id|rank|rung|pos|position|place|seed|team|club|dept|department|office|e-?mail(?: address)?|phone|mobile|rating|played|won|wins|lost|losses|points|pts|score|paid|notes?|date|timestamp)$/,
  ],
]

export function roleOf(cell: string): Role | undefined {
  const words = cell
    .toLowerCase()
    .replace(/\(.*\)|[*.:?]/g, '')
    .replaceAll('_', ' ')
    .trim()
  return ROLES.find(([, pattern]) => pattern.test(words))?.[0]
}

export function isHeader(cells: readonly string[]): boolean {
  const roles = cells.map(roleOf).filter(Boolean)
  // With no "Player 2" beside it, "Player 1" is somebody.
  if (roles.length === 1 && cells.some((cell) => roleOf(cell) && /[\d ][\dab]$/i.test(cell)))
    return false
  return roles.length > 1 || roles.some((role) => role !== 'other')
}

const EVENT_WORDS =
  /\b(?:ladder|cup|league|tournament|championships?|knockout|round robin|singles|doubles|tennis|night|season|list|roster|sign-?ups?|entries|entrants|players|standings|leaderboards?|20\d\d)\b/i

/** What might stand above a list. */
export const soundsLikeTitle = (line: string) => EVENT_WORDS.test(line) || /^#+ /.test(line)

/** What is no name wherever it stands: a lead-in, a greeting, a total, a line of a mail's head. */
export const isAside = (line: string) =>
  /[:?]$|^(?:group|pool|division) \w$|^(?:hi|hello|hey|dear) (?:all|everyone|team|folks)\b|^(?:thanks|cheers|regards|totals?)\b|^(?:subject|date|sent):|^sent from /i.test(
    line,
  )
