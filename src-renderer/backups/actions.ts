import { action } from '../ui/input/actions'

export const BACKUP_ACTIONS = {
  backUp: action('B', 'Back up now'),
  saveCopy: action('S', 'Save a copy of the club'),
  restore: action('R', 'Restore a backup'),
  chooseFile: action('F', "Choose a backup's file"),
  tryAgain: action('R', 'Try again to open the club'),
  bringHere: action('B', 'Bring a club from another computer'),
}
