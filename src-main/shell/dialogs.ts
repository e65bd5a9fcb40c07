import { dirname, join } from 'node:path'
import { app, dialog } from 'electron'
import { NOTE_FILES } from '../files/note'
import type { Dialogs } from '../ipc/dialogs'
import { takeHanded } from './handed-files'
import { rememberFolder, startingFolder } from './last-folder'
import { reveal } from './reveal'
import { mainWindow } from './window'

const noteFile = () => join(app.getPath('userData'), NOTE_FILES.dialogs)

/** Always a whole path: without one Electron starts in Downloads, and some Linux portals drop a name. */
const start = (wanted?: string) => startingFolder(noteFile(), app.getPath('documents'), wanted)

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
  async save(name, filter) {
    const { canceled, filePath } = await dialog.showSaveDialog(mainWindow()!, {
      defaultPath: join(start(), name),
      filters: [filter],
    })
    if (canceled) return undefined
    rememberFolder(noteFile(), dirname(filePath))
    return filePath
  },
}
