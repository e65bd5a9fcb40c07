/**
 * Answers the system's file pickers, which Playwright cannot reach. Saving takes the first path, and
 * replaces any file there.
 * @param {import('@playwright/test').ElectronApplication} electron
 * @param {string[]} filePaths
 */
export const answerPickers = (electron, filePaths) =>
  electron.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] ?? '' })
    dialog.showMessageBox = async () => ({ response: 1, checkboxChecked: false })
  }, filePaths)
