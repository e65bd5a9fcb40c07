import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { MOST_FILE_BYTES, TOO_LARGE, type OpenedFiles } from '#shared/files'
import { attempt, call } from '../app/bridge'
import { count } from '../app/format'
import { useNotices } from '../app/notices'
import { oneAtATime } from '../app/one-at-a-time'
import { router } from '../app/router'

/** Game files coming in and going out. */
export const useFiles = defineStore('files', () => {
  const notices = useNotices()
  const opened = shallowRef<OpenedFiles | null>(null)

  const refuse = (cause: string) => notices.warn(`Nothing was imported: ${cause}`)

  async function open(dropped?: { name: string; bytes: Uint8Array<ArrayBuffer> }[]): Promise<void> {
    const result = await attempt('openFiles', { dropped })
    if (!result.ok) return refuse(result.message)
    if (!result.value) return
    opened.value = result.value
    notices.dismiss()
    await router.push('/history/file')
  }

  async function drop(files: readonly File[]): Promise<void> {
    if (files.length === 0) return
    if (files.some(({ size }) => size > MOST_FILE_BYTES)) return refuse(TOO_LARGE)
    const read = async (file: File) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })
    const dropped = await Promise.all(files.map(read)).catch(() => undefined)
    if (dropped) await open(dropped)
    else refuse('that could not be read. Drop game files, not a folder')
  }

  async function importOpened(): Promise<void> {
    const result = await attempt('importOpened')
    if (!result.ok) return refuse(result.message)
    const { added, known } = result.value
    await router.push('/history')
    opened.value = null
    notices.tell(
      `Imported ${count(added, 'game')}${known > 0 ? `; ${count(known, 'was', 'were')} already here` : ''}`,
    )
  }

  async function exportGames(game?: number): Promise<void> {
    const result = await call('exportGames', { game })
    if (result.ok && result.value)
      notices.tell(`Saved ${count(result.value.count, 'game')} in ${result.value.files.join(', ')}`)
  }

  return { opened, open, drop, importOpened: oneAtATime(importOpened), exportGames }
})
