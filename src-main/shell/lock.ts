import { app, dialog } from 'electron'
import { diskFault, probe } from '../club/backups/faults'

/**
 * The lock is a file in the data folder, so it is also refused when that cannot be written to.
 * Then the player is told, and may mend it. Answers whether the app is to be started again.
 */
export async function askToMend(): Promise<boolean> {
  const folder = app.getPath('userData')
  const fault = diskFault(probe(folder), 'Dice Club cannot start', folder)
  if (!fault) return false
  console.error(fault.message)
  await app.whenReady()
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Dice Club',
    message: `${fault.message}.`,
    buttons: ['Try Again', 'Quit'],
    cancelId: 1,
  })
  return response === 0
}
