import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACES } from '#shared/settings'
import { RECIPES, type Sound } from '../../src-renderer/services/sound/compose'
import { SAMPLE_RATE, type Reading } from '../../src-renderer/testing/meter'
import type { Heard, Rehearsed } from '../../src-renderer/testing/types'
import { adventures, classicRun, loadRehearsals, tiebreak } from './shows/games'
import { inStudio, wavOf } from './shows/studio'
import { printHead, printRow } from './tennis/report'

// `sound FOLDER` also saves each sound there, to be listened to or looked at.
const folder = process.argv[2]
if (folder) mkdirSync(folder, { recursive: true })

const LEVELS = [0, 0.3, 0.5, 0.7, 1, 1]
/** In decibels. A decibel of room is left for the peaks that lie between samples. */
const AIMS = { peak: -1, start: -30, end: -60, spread: 10 }
/** Of each game, this much of the end is rendered, where most is going on. */
const ENDING_MS = 20_000

const { stroke, runMove } = await loadRehearsals()

/** The sounds of a game's ending, if each move is made `gap` milliseconds after the last is over. */
async function endingOf(moves: Promise<Rehearsed>[], gap: number): Promise<Heard[]> {
  let now = 0
  const all = (await Promise.all(moves)).flatMap(({ ms, heard }) => {
    const from = now
    now += ms + gap
    return heard.map((each) => ({ ...each, ms: from + each.ms }))
  })
  const from = Math.max(0, now - ENDING_MS)
  return all.filter(({ ms }) => ms >= from).map((each) => ({ ...each, ms: each.ms - from }))
}

const [final, classic, road] = [tiebreak('advanced', 0), classicRun(0), adventures(1)[0]!]
const SPEEDS = [
  ['normal', 300],
  ['fast', 50],
  ['instant', 50],
] as const

const shown = (decibels: number) => decibels.toFixed(1)
const most = (readings: Reading[], key: keyof Reading) => Math.max(...readings.map((r) => r[key]))
const leastLoud = (readings: Reading[]) => Math.min(...readings.map(({ loudness }) => loudness))
const alone: Reading[] = []
const together: Reading[] = []

await inStudio(async (record) => {
  let seed = 0
  async function read(heard: readonly Heard[], name?: string): Promise<Reading> {
    const { samples, ...reading } = await record(heard, ++seed, Boolean(folder && name))
    if (samples)
      writeFileSync(
        join(folder!, `${name}.wav`),
        wavOf(Buffer.from(samples, 'base64'), SAMPLE_RATE),
      )
    return reading
  }

  printHead(
    `Each sound at full volume: the worst of ${LEVELS.length} playings, from its lowest level to its highest`,
    ...['Sound', 'Seconds', 'Peak, dBFS', 'Loudness, LUFS', 'Start, dBFS', 'End, dBFS'],
  )
  for (const sound of Object.keys(RECIPES) as Sound[]) {
    const readings: Reading[] = []
    for (const level of LEVELS)
      readings.push(await read([{ sound, level, ms: 0 }], level === 0.7 ? sound : undefined))
    alone.push(...readings)
    printRow(
      sound,
      most(readings, 'seconds').toFixed(2),
      shown(most(readings, 'peak')),
      `${shown(leastLoud(readings))} to ${shown(most(readings, 'loudness'))}`,
      shown(most(readings, 'start')),
      shown(most(readings, 'end')),
    )
  }

  printHead(
    'The endings of seeded games, as their screens play them, at full volume',
    ...['Game', 'Speed', 'Between moves, ms', 'Sounds', 'Peak, dBFS', 'Loudest, LUFS'],
  )
  for (const [speed, gap] of SPEEDS) {
    const games = {
      'Backed final': final.map((move) => stroke(move, PACES[speed], true)),
      Classic: classic.map((move) => runMove(move, PACES[speed])),
      Adventure: road.map((move) => runMove(move, PACES[speed])),
    }
    for (const [name, moves] of Object.entries(games)) {
      const heard = await endingOf(moves, gap)
      const reading = await read(heard, speed === 'normal' ? name : undefined)
      together.push(reading)
      printRow(name, speed, gap, heard.length, shown(reading.peak), shown(reading.loudness))
    }
  }
})

const found = {
  peak: ['Nothing clips: the highest peak', most([...alone, ...together], 'peak')],
  start: ['None starts on a click: the loudest first 0.1 ms', most(alone, 'start')],
  end: ['None ends on a click: the loudest last 2 ms', most([...alone, ...together], 'end')],
  spread: [
    'All are about as loud: loudest less quietest',
    most(alone, 'loudness') - leastLoud(alone),
  ],
} as const

printHead('Aims', 'Aim', 'Measured, dB', 'At most', 'Result')
const verdicts = (Object.keys(AIMS) as (keyof typeof AIMS)[]).map((aim) => {
  const [name, measured] = found[aim]
  const met = measured <= AIMS[aim]
  printRow(name, shown(measured), AIMS[aim], met ? 'met' : 'MISSED')
  return met
})
process.exit(verdicts.every(Boolean) ? 0 : 1)
