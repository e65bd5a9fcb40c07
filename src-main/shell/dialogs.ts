import { dialog } from 'electron'
import type { Dialogs } from '../club-house'
import { mainWindow } from './window'

export const dialogs: Dialogs = {
  async open(filter) {
    const filters = [filter, { name: 'All files', extensions: ['*'] }]
    return (
      await dialog.showOpenDialog(mainWindow()!, {
        filters,
        properties: ['openFile', 'multiSelections'],
      })
    ).filePaths
  },
  async save(defaultPath, filter) {
    const { canceled, filePath } = await dialog.showSaveDialog(mainWindow()!, {
      defaultPath,
      filters: [filter],
    })
    return canceled ? undefined : filePath
  },
}
