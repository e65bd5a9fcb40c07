import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { app, dialog } from 'electron'
import { NOTE_FILES } from '../files/note'
import type { Dialogs } from '../ipc/dialogs'
import { takeHanded } from './handed-files'
import { rememberFolder, startingFolder } from './last-folder'
import { reveal } from './reveal'
import { savePath } from './save-path'
import { mainWindow } from './window'

const noteFile = () => join(app.getPath('userData'), NOTE_FILES.dialogs)

function documents(): string {
  try {
    return app.getPath('documents')
  } catch {
    // As on Windows, when Documents is on a drive that is not connected.
    return homedir()
  }
}

/** Always a whole path: without one Electron starts in Downloads, and some Linux portals drop a name. */
const start = (wanted?: string) => startingFolder(noteFile(), documents(), wanted)

async function mayReplace(paths: readonly string[]): Promise<boolean> {
  const names = new Intl.ListFormat('en-GB').format(paths.map((path) => basename(path)))
  const [is, it] = paths.length === 1 ? ['It is', 'it holds'] : ['They are', 'they hold']
  const { response } = await dialog.showMessageBox(mainWindow()!, {
    type: 'warning',
    title: 'Dice Club',
    message: `Replace ${names}?`,
    detail: `${is} already in ${dirname(paths[0]!)}. What ${it} now will be lost.`,
    buttons: ['Cancel', 'Replace'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  })
  return response === 1
}

export const dialogs: Dialogs = {
  async open(filter, how) {
    const { filePaths } = await dialog.showOpenDialog(mainWindow()!, {
      filters: [filter, { name: 'All files', extensions: ['*'] }],
      defaultPath: start(how?.from),
      properties: how?.one ? ['openFile'] : ['openFile', 'multiSelections'],
    })
    // A visit to the backup folder is not where the next export should go.
    if (filePaths[0] && !how?.from) rememberFolder(noteFile(), dirname(filePaths[0]))
    return filePaths
  },
  async folder(from) {
    const { filePaths } = await dialog.showOpenDialog(mainWindow()!, {
      defaultPath: start(from),
      properties: ['openDirectory', 'createDirectory'],
    })
    return filePaths[0]
  },
  handed: takeHanded,
  reveal,
  mayReplace,
  async save(name, filter) {
    async function pick(defaultPath: string) {
      const options = { defaultPath, filters: [filter] }
      const { canceled, filePath } = await dialog.showSaveDialog(mainWindow()!, options)
      return canceled ? undefined : filePath
    }
    // GTK's dialog does not ask, whatever it is told.
    const questions = { pick, pickAsks: process.platform !== 'linux', mayReplace }
    const path = await savePath(questions, join(start(), name), filter.extensions[0]!)
    if (path) rememberFolder(noteFile(), dirname(path))
    return path
  },
}
