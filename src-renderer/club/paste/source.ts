import { computed, ref, shallowRef } from 'vue'
import { MOST_SHEET_BYTES, SHEET_TOO_LARGE, type Worksheet } from '#shared/files'
import { attempt } from '../../services/bridge'

/** Where a list comes from: text that was pasted or typed, or one of a file's worksheets. */
export function useSource() {
  /** Null while there is no list to show. */
  const text = ref<string | null>(null)
  /** Made anew by every paste, even of the same text. */
  const worksheets = shallowRef<readonly Worksheet[]>([])
  const problem = ref('')

  function show(next: string | null): void {
    text.value = next
    worksheets.value = []
    problem.value = ''
  }

  /** A file that cannot be read leaves the list as it was. */
  async function open(files: readonly File[]): Promise<void> {
    const refuse = (message: string) => {
      text.value ??= ''
      problem.value = message
    }
    const [file, another] = files
    if (!file) return
    if (another) return refuse('Drop one file at a time')
    if (file.size > MOST_SHEET_BYTES) return refuse(SHEET_TOO_LARGE)
    const bytes = await file.bytes().catch(() => undefined)
    if (!bytes) return refuse('That could not be read. Drop a file, not a folder')
    const read = await attempt('readWorksheets', { name: file.name, bytes })
    if (!read.ok) return refuse(read.message)
    show(read.value[0]!.text)
    worksheets.value = read.value
  }

  return { text, worksheets, problem, show, open, isOpen: computed(() => text.value !== null) }
}

export type Source = ReturnType<typeof useSource>
