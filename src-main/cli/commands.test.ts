import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { WORKED_EXAMPLE } from '../rules/tennis/testing/matches'
import { tempFolder } from '../testing/club'
import { FIXTURES } from '../testing/fixture'
import { runCommand } from './commands'

const SETUP = { format: 'game', rules: 'basic', players: ['Zoë', 'Bo'] }
const RECORD = { version: 1, game: 'tennis', setup: SETUP, moves: WORKED_EXAMPLE.slice(0, 3) }
const TEXT = JSON.stringify(RECORD, null, 2)
const STANDING =
  '{"winner":null,"sets":[],"games":[0,0],"points":[0,1],"toPlay":1,"power":[0,0],"damage":[0,0]}\n'

function run(command, content) {
  const file = join(tempFolder(), 'game.json')
  writeFileSync(
    file,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  )
  return runCommand([command, file])
}

const withMoves = (...moves) => ({ ...RECORD, moves })

describe('replay', () => {
  test.each([
    ['clean', TEXT],
    ['with a byte-order mark', `\ufeff${TEXT}`],
    ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['in UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['of version 2', { ...RECORD, version: 2 }],
    [
      "of version 1, with its own uses for version 2's fields",
      {
        ...withMoves(...RECORD.moves.map((move) => ({ ...move, draw: false }))),
        setup: { ...SETUP, held: 'in the canteen' },
      },
    ],
    ['in big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
    ['with a replacement character', TEXT.replace('ë', '\ufffd')],
    ['with CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['with capitals', TEXT.replace('topspin', 'Topspin').replace('basic', 'BASIC')],
    [
      'with unknown and empty fields',
      {
        notes: 1,
        ...withMoves(...RECORD.moves.map((move) => ({ calm: false, aim: null, by: 'x', ...move }))),
      },
    ],
  ])('reads a file %s', (_, content) => {
    expect(run('replay', content)).toEqual({ status: 0, output: STANDING, complaint: '' })
  })

  test("takes null for a run's optional fields as it does for a match's", () => {
    const text = readFileSync(join(FIXTURES, 'version-1/hero-run.json'), 'utf8')
    const record = JSON.parse(text.replace('"black": 0', '"black": null'))
    record.setup.roundCap = null
    record.moves = record.moves.map((move) => ({ undo: null, offers: null, ...move }))
    expect(run('replay', record)).toEqual({ ...run('replay', text), status: 0 })
  })

  test('prints a line a record, with a finished match at love', () => {
    const lost = [1, 9, 1, 1, 9, 1].map((roll, move) => ({
      ...(move % 3 === 2 ? { shot: 'slice' } : { serve: 5 }),
      roll,
    }))
    const { output } = run('replay', [
      withMoves(...lost),
      withMoves(...RECORD.moves, { retire: 1 }),
    ])
    expect(
      output
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { winner: 1, sets: [[0, 1]], games: [0, 0], points: [0, 0], toPlay: null },
      { winner: 0, sets: [], points: [0, 0], toPlay: null },
    ])
  })

  const advanced = { ...SETUP, rules: 'advanced' }
  test.each([
    ['', 'the file is empty'],
    ['Ann beat Bo', 'the file is not JSON: it goes wrong at line 1, column 1'],
    ['{\n  "version": one\n}', 'the file is not JSON: it goes wrong at line 2, column 14'],
    [
      Buffer.from([0x89, 0x50, 0x4e, 0x47]),
      'the file is not JSON: it goes wrong at line 1, column 1',
    ],
    [
      Buffer.from(TEXT, 'latin1'),
      'the text is not UTF-8 or UTF-16 ("Zo\ufffd"), so save it again as UTF-8',
    ],
    [
      '{ "version": 1, }',
      'the file is not JSON: it has a comma too many before the bracket at line 1, column 17',
    ],
    [`// Friday\n${TEXT}`, 'the file is not JSON: it has a comment at line 1, column 1'],
    [[RECORD, 7], 'record 2: it must be an object, not 7'],
    [
      { version: 4 },
      'record 1: it is version 4, newer than this Dice Club can read (3), so update the app',
    ],
    [
      { ...withMoves({ shot: 'slice', roll: 9 }), setup: { ...SETUP, held: [] } },
      'record 1, move 1: Zoë must serve ("held" counts only with "version": 2)',
    ],
    [{ ...RECORD, game: 'chess' }, 'record 1: "game" must be tennis or hero-run, not "chess"'],
    [{ ...RECORD, moves: undefined }, 'record 1: "moves" is missing'],
    [
      { ...RECORD, setup: { ...SETUP, players: ['A'] } },
      'record 1: "setup.players" must hold two or four names',
    ],
    [
      { ...RECORD, setup: { ...SETUP, players: ['Bo', 'BO'] } },
      'record 1: BO cannot take two seats',
    ],
    [withMoves({ serve: 5 }), 'record 1, move 1: "roll" is missing'],
    [withMoves({ serve: 5, roll: 'six' }), 'record 1, move 1: "roll" must be a number, not "six"'],
    [
      withMoves({ retire: 0 }, { serve: 5, roll: 9 }),
      'record 1, move 2: The match is already over',
    ],
    [
      [
        RECORD,
        {
          ...withMoves({ serve: 5, roll: 9 }, { shot: 'slice', calm: true, roll: 9 }),
          setup: advanced,
        },
      ],
      'record 2, move 2: Bo has no power for Calm in the Storm',
    ],
  ])('names the cause and the place (%#)', (content, sentence) => {
    expect(run('replay', content)).toEqual({ status: 1, output: '', complaint: `${sentence}\n` })
  })

  test('knows a file that is cut short at any byte', () => {
    const bytes = Buffer.from(TEXT)
    for (let length = 1; length < bytes.length; length++) {
      expect(run('replay', bytes.subarray(0, length)).complaint).toMatch(
        /^the file is cut short at line \d+, column \d+\n$/,
      )
    }
  })

  test('refuses a file that is missing or over the limit', () => {
    const file = join(tempFolder(), 'huge.json')
    expect(runCommand(['replay', file]).complaint).toBe(`${file}: there is no such file\n`)
    writeFileSync(file, '')
    truncateSync(file, 300e6)
    expect(runCommand(['replay', file])).toMatchObject({
      status: 1,
      complaint: expect.stringContaining('over 256 MB'),
    })
  })
})

describe('advise', () => {
  test('lists every legal stroke, best first', () => {
    const { exact, moves } = JSON.parse(run('advise', withMoves()).output)
    expect([exact, moves.map(({ move }) => move.serve)]).toEqual([true, [5, 6, 7, 8, 9, 10]])
  })

  test('solves a Hero Run position', () => {
    const position = {
      dice: [
        { colour: 'green', value: 3 },
        { colour: 'Green', value: 6 },
      ],
      rectangles: [{ colour: 'yellow', size: 1, target: 4 }],
    }
    expect(run('advise', { version: 1, game: 'hero-run', position }).output).toBe(
      '{"exact":true,"damage":0,"score":4,"steps":[{"bucket":[0,1]},{"place":2,"on":0}]}\n',
    )
  })

  test('refuses a finished match', () => {
    expect(run('advise', withMoves({ retire: 0 }))).toMatchObject({
      status: 1,
      complaint: expect.stringContaining('the game is over'),
    })
  })
})

test('a wrong command gets the usage on standard error', () => {
  expect(runCommand(['play'])).toMatchObject({
    status: 1,
    output: '',
    complaint: expect.stringContaining('no command "play"'),
  })
})
