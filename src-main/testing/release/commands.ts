import { writeFileSync } from 'node:fs'
import { runCommand } from '../../cli/commands'

const POSITION = {
  version: 1,
  game: 'hero-run',
  position: {
    dice: [3, 6].map((value) => ({ colour: 'green', value })),
    rectangles: [{ colour: 'yellow', size: 1, target: 4 }],
  },
}

const cut = (record, moves) => ({ ...record, moves: record.moves.slice(0, moves) })

/** What a command makes of a file's content. The words of a complaint are not promised. */
export function outputOf(command, content, path) {
  writeFileSync(path, JSON.stringify(content))
  const { status, output } = runCommand([command, path])
  return { status, lines: output.split('\n').filter(Boolean) }
}

/** Both commands, on a finished game of each kind and on parts of them. */
export function recordCommands({ tennis, 'hero-run': run, held, adventure }, path) {
  const game = { ...cut(tennis, 2), setup: { ...tennis.setup, format: 'game', rules: 'basic' } }
  const singles = {
    ...{ version: 1, game: 'tennis', moves: [{ serve: 8, roll: 16 }] },
    setup: { format: 'short-set', rules: 'basic', players: ['Ann', 'Bo'] },
  }
  return [
    ['replay', [tennis, cut(tennis, 0), cut(tennis, 41), singles, run, cut(run, 9)]],
    ['replay', [held, cut(held, 3), adventure, cut(adventure, 1), cut(adventure, 5)]],
    ['replay', cut(adventure, adventure.moves.findIndex(({ stop }) => stop) + 1)],
    ['replay', { ...singles, moves: [{ shot: 'slice', roll: 3 }] }],
    ['advise', [singles, game, cut(run, 1), POSITION]],
    ['advise', run],
  ].map(([command, content]) => ({ command, content, ...outputOf(command, content, path) }))
}
