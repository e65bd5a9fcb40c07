import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Input } from '#shared/contract'
import { MOST_FILE_BYTES, TOO_LARGE, type OpenedFiles } from '#shared/files'
import type { Refusal } from '#shared/result'
import { attempt, call } from '../services/bridge'
import { useNotices } from '../ui/notices'
import { oneAtATime } from '../services/one-at-a-time'
import { router } from '../services/router'
import { exportedWords, importedWords } from './file-words'

const FILE_PAGE = '/history/file'

/** Game files coming in and going out. */
export const useFiles = defineStore('files', () => {
  const notices = useNotices()
  const opened = shallowRef<OpenedFiles | null>(null)

  const refuse = (cause: string) => notices.warn(`Nothing was imported: ${cause}`)
  const explain = ({ code, message }: Refusal) =>
    code === 'cancelled' ? notices.tell('Cancelled: nothing was imported') : refuse(message)

  async function open(which: Input<'openFiles'> = {}): Promise<void> {
    const result = await attempt('openFiles', which)
    if (!result.ok) return explain(result)
    if (!result.value) return
    opened.value = result.value
    notices.dismiss()
    await router.push(FILE_PAGE)
  }

  async function drop(files: readonly File[]): Promise<void> {
    if (files.length === 0) return
    if (files.some(({ size }) => size > MOST_FILE_BYTES)) return refuse(TOO_LARGE)
    const read = async (file: File) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })
    const dropped = await Promise.all(files.map(read)).catch(() => undefined)
    if (dropped) await open({ dropped })
    else refuse('that could not be read. Drop game files, not a folder')
  }

  async function importOpened(): Promise<void> {
    const result = await attempt('importOpened')
    if (!result.ok) return explain(result)
    // The player may have gone on to something else during a long import.
    if (router.currentRoute.value.path === FILE_PAGE) await router.push('/history')
    opened.value = null
    notices.tell(importedWords(result.value))
  }

  async function exportGames(game?: number): Promise<void> {
    const result = await call('exportGames', { game })
    if (result.ok && result.value) notices.tell(exportedWords(result.value))
  }

  return { opened, open, drop, importOpened: oneAtATime(importOpened), exportGames }
})
