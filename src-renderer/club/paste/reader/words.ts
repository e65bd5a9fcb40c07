/** The words by which headers, titles and the rest of a message are told from names. */

const FILLER = /\b(?:what|who(?= is)|is|your|the|of|s|full|display|doubles|please|enter)\b/g
const HEADINGS = {
  other:
    /\b(?:no|nr|id|number|rank|rung|pos|position|place|seed|team|club|dept|department|office|e ?mail|address|phone|mobile|rating|played|won|wins|lost|losses|points|pts|score|paid|notes?|date|timestamp|status)\b/g,
  last: /\b(?:(?:last|family|sur|second) ?names?|last|nachname|apellidos?|nom de famille)\b/g,
  partner: /\b(?:partner(?:in)?|team ?mate|partenaire|(?:playing )?with)\b/g,
  second: /\b(?:(?:player|name) ?(?:2|b|two)|(?:second|2nd) player)\b/g,
  first: /\b(?:(?:first|given|fore|christian) ?names?|first(?! player)|vorname|prénom)\b/g,
  name: /\b(?:(?:first |1st )?(?:name|player)s?(?: ?(?:1|a|one))?|nom|nombre|naam|spieler|joueur)\b/g,
  /** These may as well head a column of numbers. */
  people:
    /\b(?:(?:entrant|participant|member|attendee|employee|competitor|pair)s?|person|people|who)\b/g,
}

export type Heading = keyof typeof HEADINGS

/** All that a header's cell says, as "Partner's last name" says two things.  */
export function headingsIn(cell: string): Heading[] {
  let rest = cell
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\d]+/gu, ' ')
    .replace(FILLER, '')
  const found = (Object.keys(HEADINGS) as Heading[]).filter(
    (heading) => rest !== (rest = rest.replace(HEADINGS[heading], '')),
  )
  if (!rest.trim()) return found
  // "Staff name" heads people, though less surely than "Name" does.
  return found.join() === 'name' && /^\p{L}+ name$/iu.test(cell) ? ['people'] : []
}

/** What might stand above a list. */
export const TITLE =
  /\b(?:ladder|cup|league|tournament|championships?|knockout|round robin|singles|doubles|tennis|night|season|list|roster|sign-?ups?|entries|entrants|players|standings|leaderboards?|20\d\d)\b/i

/** What begins a row that is no name wherever it stands. */
export const ASIDE =
  /^(?:(?:group|pool|division) \w$|(?:hi|hello|hey|dear) (?:all|everyone|team|folks)\b|(?:grand |sub)?totals?\b|(?:subject|date|sent|venue|time)(?::|$)|sep=|#+ \p{L}|[-=_:+ ]{3,}$)/iu

/** A line that leads in to something, asks, or is a sentence. */
export const LEAD_IN = /\p{L}[:?][^\p{L}\d]{0,9}$|^\p{Lu}\p{Ll}*(?: \p{Ll}+){3}\b/u

/** Whoever is below one of these is not playing: the reserves, or the sender of a mail. */
export const CLOSING =
  /^\W*(?:wait(?:ing)?[ -]?list|reserves?|subs|substitutes|stand-?by|withdrawn|cancell?ed|not (?:coming|playing)|(?:many )?thanks|cheers|(?:kind |best )?regards|best wishes|sent from)\b/i
