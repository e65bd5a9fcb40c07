import type { GameView } from '#shared/games'
import type { RunMove, RunView } from '#shared/hero-run/types'

/**
 * Makes a number of moves over the bridge, or fewer if the game ends, and times each. With `dither`,
 * a run stays in its round: each die placed is taken back.
 */
export async function timeMoves({
  game,
  moves,
  dither,
}: {
  game: number
  moves: number
  dither?: boolean
}) {
  function runMove({ phase, tray, rectangles, offers, stop }: RunView): RunMove {
    if (phase === 'fork') return { path: 0 }
    if (phase === 'reward') {
      const { replaces } = offers[0] ?? stop!.choices.find(({ move }) => move)!
      return replaces ? { reward: 0, replace: 0 } : { reward: 0 }
    }
    const placed = rectangles.flatMap(({ dice }) => dice)[0]
    if (dither && placed) return { takeBack: placed.id }
    const die = tray.find(({ places }) => places.length > 0)
    return die ? { place: die.id, on: die.places[0]!.on } : { end: true }
  }

  function send(view: GameView) {
    const at = { game, position: view.position }
    return view.kind === 'tennis'
      ? window.diceClub.playStroke({ ...at, stroke: view.board.turn!.usual })
      : window.diceClub.playRun({ ...at, move: runMove(view.board) })
  }

  const times: number[] = []
  let result = await window.diceClub.openGame({ game })
  while (result.ok && !result.value.over && times.length < moves) {
    const start = performance.now()
    result = await send(result.value)
    times.push(performance.now() - start)
  }
  if (!result.ok) throw new Error(result.message)
  return times
}

export async function timeCommits(calls: number): Promise<number[]> {
  const times: number[] = []
  while (times.length < calls) {
    const start = performance.now()
    await window.commitRow('{"shot":"topspin","roll":15}')
    times.push(performance.now() - start)
  }
  return times
}
