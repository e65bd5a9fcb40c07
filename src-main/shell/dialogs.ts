import { dialog } from 'electron'
import type { Dialogs } from '../ipc/dialogs'
import { reveal } from './reveal'
import { mainWindow } from './window'

export const dialogs: Dialogs = {
  async open(filter, how) {
    const filters = [filter, { name: 'All files', extensions: ['*'] }]
    return (
      await dialog.showOpenDialog(mainWindow()!, {
        filters,
        defaultPath: how?.from,
        properties: how?.one ? ['openFile'] : ['openFile', 'multiSelections'],
      })
    ).filePaths
  },
  async folder(defaultPath) {
    const { filePaths } = await dialog.showOpenDialog(mainWindow()!, {
      defaultPath,
      properties: ['openDirectory', 'createDirectory'],
    })
    return filePaths[0]
  },
  reveal,
  async save(defaultPath, filter) {
    const { canceled, filePath } = await dialog.showSaveDialog(mainWindow()!, {
      defaultPath,
      filters: [filter],
    })
    return canceled ? undefined : filePath
  },
}
