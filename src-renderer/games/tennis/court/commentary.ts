import { hasSets, type Prize, type StrokeCue, type TennisCue } from '#shared/tennis/types'
import type { Fall, TennisView } from '#shared/tennis/view'
import { SHOT_NAMES, describeStroke, isThrownAway, sideName } from '#shared/tennis/words'
import { list } from '#shared/words'

const PRIZES: Record<Prize, string> = {
  point: 'Point to',
  game: 'Game to',
  set: 'Game and set to',
  match: 'The match goes to',
}

/** What a move did, and why. */
export function commentaryOn(cues: readonly TennisCue[], players: readonly string[]): string {
  return cues
    .map((cue) => {
      if (cue.type === 'stroke') return strokeLine(cue, players) + drawLine(cue)
      if (cue.type === 'retired') return `${players[cue.seat]} retires.`
      return `${PRIZES[cue.prize]} ${sideName(players, cue.side)}.`
    })
    .join(' ')
}

/** Opens the words for a stroke with the known habit that it came of, if any. */
export const withFall = (fall: Fall | null, words: string) =>
  fall?.fresh && fall.comment ? `${fall.comment} ${words}` : words

/** What a move did and where it leaves the match, for screen readers. */
export function accountOf(board: TennisView, undone: boolean): string {
  const { setup, latest, games, points, call, turn, fall, pressured } = board
  const scored = turn && (undone || latest.some(({ type }) => type === 'point'))
  return [
    undone ? 'Undone.' : withFall(fall, commentaryOn(latest, setup.players)),
    fall?.fresh && `${setup.players[fall.seat]}: “${fall.line}”`,
    scored && hasSets(setup.format) && `Games ${games.join('-')}.`,
    scored && `${points.join('-')}.`,
    scored && call && `${call.text}.`,
    ...(scored ? pressured.map((seat) => `${setup.players[seat]} is under pressure.`) : []),
    turn &&
      `${setup.players[turn.seat]} to play${board.held ? `, holding ${list(board.held[turn.seat]!.map(String))}` : ''}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** What is being tried, while the die is in the air. */
export const windUp = (cue: StrokeCue, players: readonly string[]) =>
  isThrownAway(cue)
    ? `${players[cue.seat]} spends the ${cue.roll}…`
    : `${players[cue.seat]} tries ${describeStroke(cue.stroke, players)}…`

/** It says nothing of a held die's replacement, which may still be in the air. */
export function strokeLine(cue: StrokeCue, players: readonly string[]): string {
  const { stroke, roll, needs, outcome, powerEarned, damageTaken } = cue
  const held = stroke.draw !== undefined
  const shot = 'serve' in stroke ? 'serve' : SHOT_NAMES[stroke.shot]
  const die = held ? `spends the ${roll}` : `rolls ${roll === 20 ? 'a natural 20' : roll}`
  const opening = `${players[cue.seat]} ${stroke.calm ? 'stays calm, ' : ''}needs ${needs} and ${die}`
  if (outcome === 'broke' && held) return `${opening}, which breaks the racket!`
  if (outcome === 'broke')
    return `${opening}: ${roll >= needs ? 'enough, but' : 'a mishit, and'} the racket breaks!`

  const good = roll === needs ? 'clips the line' : roll - needs >= 8 ? 'flies in' : 'lands in'
  const bad = needs - roll === 1 ? 'catches the net cord' : 'goes into the net'
  const fate = outcome === 'in' ? `${good}${stroke.press ? ', pressed' : ''}` : bad
  const effect = powerEarned
    ? ` That earns ${powerEarned} power.`
    : damageTaken
      ? ` The racket takes ${damageTaken} damage.`
      : ''
  if (isThrownAway(cue)) return `${opening} on a miss.${effect}`
  return `${opening}: the ${shot} ${fate}.${effect}`
}

const drawLine = ({ stroke: { draw } }: StrokeCue) =>
  draw === undefined ? '' : ` New die: ${draw}.`
