import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { build, type Rolldown } from 'vite'
import type { Recorder } from '../../../src-renderer/testing/types'
import { appEnv, ensureDisplay } from '../../setup/index.js'
import { PAGE_TESTING } from './games'

/** Runs the app's mixer in a blank Electron window, for as long as `use` needs it. */
export async function inStudio(use: (record: Recorder) => Promise<void>): Promise<void> {
  const lib = { entry: join(PAGE_TESTING, 'record.ts'), name: 'studio', formats: ['iife' as const] }
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } })
  const { code } = (built as Rolldown.RolldownOutput[])[0]!.output[0]

  await ensureDisplay()
  const profile = mkdtempSync(join(tmpdir(), 'dice-club-'))
  const electron = await _electron.launch({
    executablePath: process.execPath,
    args: [join(import.meta.dirname, 'blank-window.cjs'), `--user-data-dir=${profile}`],
    env: appEnv() as Record<string, string>,
  })
  try {
    const page = await electron.firstWindow()
    await page.addScriptTag({ content: code })
    await use((...input) => page.evaluate(`studio.record(...${JSON.stringify(input)})`))
  } finally {
    await electron.close()
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** A stereo WAV file of 32-bit floats. */
export function wavOf(samples: Buffer, rate: number): Buffer {
  const head = Buffer.from('RIFF....WAVEfmt ....................data....')
  head.writeUInt32LE(36 + samples.length, 4)
  head.writeUInt32LE(16, 16)
  head.writeUInt16LE(3, 20)
  head.writeUInt16LE(2, 22)
  head.writeUInt32LE(rate, 24)
  head.writeUInt32LE(8 * rate, 28)
  head.writeUInt16LE(8, 32)
  head.writeUInt16LE(32, 34)
  head.writeUInt32LE(samples.length, 40)
  return Buffer.concat([head, samples])
}
