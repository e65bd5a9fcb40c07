import { expect, test } from 'vitest'
import { nextTick, ref, shallowRef } from 'vue'
import { useHand } from './hand'

const die = (id, colour, value, ...homes) => ({
  id,
  colour,
  value,
  places: homes.map((on) => ({ on, score: value, damage: 0 })),
})

const TRAY = [
  die(0, 'red', 5, 0, 2),
  die(1, 'red', 2, 0, 2),
  die(2, 'blue', 5, 1),
  die(3, 'green', 6),
  die(4, 'green', 5),
  die(5, 'black', 5, 0, 1, 2),
]

/** A hand whose moves are listed, and take their dice from the tray a moment later. */
function dealt(changes = {}) {
  const board = shallowRef({
    phase: 'placing',
    round: 1,
    seat: 0,
    tray: TRAY,
    rectangles: [{}, {}, {}],
    canUndo: true,
    fills: [null, [2], [0, 1]],
    power: null,
    ...changes,
  })
  const [busy, hasTurn] = [ref(false), ref(true)]
  const moves = []
  async function play(move) {
    busy.value = true
    moves.push(move)
    await new Promise((resolve) => setTimeout(resolve))
    const spent = move.bucket ?? [move.place]
    const tray = board.value.tray.filter(({ id }) => !spent.includes(id))
    const made = move.bucket ? [die(6, 'black', 5, 0, 1, 2)] : []
    board.value = { ...board.value, tray: [...tray, ...made] }
    busy.value = false
    return true
  }
  const player = { board: () => board.value, hasTurn: () => hasTurn.value, busy: () => busy.value }
  return { hand: useHand({ ...player, play }), moves, board, busy, hasTurn }
}

const THROW_AND_PLACE = [{ bucket: [3, 4] }, { place: 6, on: 1 }]

test.each([
  ['each die, then the bucket', [3, 'bucket', 4, 'bucket']],
  ['the bucket, then both dice', ['bucket', 3, 4]],
])('%s makes a black die that can be placed', async (_, touches) => {
  const { hand, moves } = dealt()
  for (const touch of [...touches, 6])
    await (touch === 'bucket' ? hand.touchTarget(touch) : hand.touchDie(touch, false))
  await hand.touchTarget(1)
  expect(moves).toEqual(THROW_AND_PLACE)
})

test('gestures made while a move is on its way follow it in order', async () => {
  const { hand, moves } = dealt()
  hand.touchTarget(0)
  hand.touchDie(0, false)
  hand.touchDie(0, false)
  await hand.touchDie(1, false)
  expect(moves).toEqual([
    { place: 0, on: 0 },
    { place: 1, on: 0 },
  ])
})

test.each(['busy', 'hasTurn'])(
  'a gesture is dropped, not saved up, when %s says so',
  async (flag) => {
    const round = dealt()
    round[flag].value = !round[flag].value
    await round.hand.drop(0, null, 0)
    round[flag].value = !round[flag].value
    await round.hand.touchDie(2, false)
    expect(round.moves).toEqual([])
    expect(round.hand.picked).toBe(2)
  },
)

test('a double click sends a die home only if it has just one', async () => {
  const { hand, moves } = dealt()
  for (const id of [0, 3, 5, 2]) {
    await hand.touchDie(id, false)
    await hand.sendHome(id)
  }
  expect(moves).toEqual([{ place: 2, on: 1 }])
})

test('a double click that began on something else leaves the die that took its place', async () => {
  const { hand, moves } = dealt()
  await hand.sendHome(2)
  expect(moves).toEqual([])
})

test('a number key plays a coloured die before a black one', async () => {
  const { hand } = dealt()
  await hand.step(1)
  expect([...hand.keyed].sort()).toEqual([0, 1])
})

test('the keys move on from a rectangle that can take no more, and a pointer does not', async () => {
  for (const [byKey, selected] of [
    [true, 2],
    [false, null],
  ]) {
    const { hand } = dealt({ tray: TRAY.slice(0, 3) })
    await hand.touchTarget(1)
    await hand.touchDie(2, byKey)
    expect(hand.selected).toBe(selected)
  }
})

test('undo first takes out a die that waits in the bucket', async () => {
  const { hand, moves } = dealt()
  await hand.drop(3, null, 'bucket')
  await hand.undo()
  expect([hand.waiting, moves]).toEqual([null, []])
  await hand.undo()
  expect(moves).toEqual([{ undo: true }])
})

test('nothing stays in the hand from one turn to the next', async () => {
  const { hand, board } = dealt()
  await hand.drop(3, null, 'bucket')
  await hand.touchDie(0, false)
  board.value = { ...board.value, seat: 1 }
  await nextTick()
  expect([hand.picked, hand.waiting]).toEqual([null, null])
})

test('a placed die dropped on another rectangle is one move, so a refusal leaves it be', async () => {
  const { hand, moves } = dealt()
  await hand.drop(9, 0, 1)
  await hand.drop(9, 0, 0)
  await hand.drop(9, 0, null)
  expect(moves).toEqual([{ shift: 9, to: 1 }, { takeBack: 9 }])
})

test('a shut bucket takes nothing, and takes no die off its rectangle', async () => {
  const { hand, moves } = dealt({ noBucket: 'The bucket is frozen' })
  await hand.touchTarget('bucket')
  await hand.drop(3, null, 'bucket')
  await hand.drop(9, 0, 'bucket')
  expect([hand.selected, hand.waiting, moves]).toEqual([null, null, []])
})

test("Fill's key is for the selected rectangle, or else the first that can be filled", async () => {
  const { hand } = dealt()
  expect(hand.nextFill).toBe(1)
  await hand.touchTarget(2)
  expect(hand.nextFill).toBe(2)
})

const powerOn = (kind, ...picks) => ({
  power: {
    prompts: ['First', 'Second'],
    alike: [],
    uses: picks.map((each) => ({ dice: [], on: [], [kind]: each })),
  },
})

test('a power is played once its picks make a legal use', async () => {
  const { hand, moves } = dealt(powerOn('dice', [0, 1], [0, 3], [1, 0]))
  await hand.touchPower(false)
  await hand.touchDie(0, false)
  expect(hand.aim.prompt).toBe('Second')
  expect(TRAY.filter(({ id }) => hand.aim.offers('dice', id)).map(({ id }) => id)).toEqual([1, 3])
  await hand.touchDie(3, false)
  expect(moves).toEqual([{ power: { dice: [0, 3], on: [] } }])
  expect(hand.aim.begun).toBe(false)
})

test('a use stands for those with dice that are alike, but takes no die twice', async () => {
  const { power } = powerOn('dice', [0, 1], [0, 3])
  const { hand, moves } = dealt({ power: { ...power, alike: [[0, 1, 2], [3]] } })
  await hand.touchPower(false)
  await hand.touchDie(1, false)
  expect([0, 1, 2, 3].filter((id) => hand.aim.offers('dice', id))).toEqual([0, 2, 3])
  await hand.touchDie(2, false)
  expect(moves).toEqual([{ power: { dice: [1, 2], on: [] } }])
})

test('a die in the hand is the first pick of a power', async () => {
  const { hand, moves } = dealt(powerOn('dice', [0], [1]))
  await hand.touchDie(1, false)
  await hand.touchPower(false)
  expect(moves).toEqual([{ power: { dice: [1], on: [] } }])
})

test('the arrows go round what a power may be used on', async () => {
  const { hand } = dealt(powerOn('on', [0], [2]))
  await hand.touchPower(true)
  const reached = [hand.aim.cursor]
  for (const by of [1, 1, -1]) reached.push((await hand.step(by), hand.aim.cursor))
  expect(reached).toEqual([0, 2, 0, 2])
})

test.each([
  ['pressing it again', (hand) => hand.touchPower(false)],
  ['undo', (hand) => hand.undo()],
  ['picking up a die', (hand) => hand.touchDie(0, false)],
])('%s puts a power down unused', async (_, act) => {
  const { hand, moves } = dealt(powerOn('on', [0]))
  await hand.touchPower(false)
  await act(hand)
  expect([hand.aim.begun, moves]).toEqual([false, []])
})

test('what is on offer is a die with a home, then that home, or a die for the selected one', async () => {
  const { hand } = dealt()
  expect(hand.offer).toEqual({ die: 0 })
  await hand.touchDie(2, true)
  expect(hand.offer).toEqual({ target: 1 })
  await hand.touchDie(3, true)
  expect(hand.offer).toEqual({ target: 'bucket' })
  hand.clear()
  await hand.touchTarget(1)
  expect(hand.offer).toEqual({ die: 2 })
})
