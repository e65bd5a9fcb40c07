import { ipcMain } from 'electron'
import { CALL_CHANNEL } from '#shared/bridge'
import { refuse } from '#shared/result'
import type { Dispatch } from './dispatch'
import { isOwnPage } from './sender'

export function listen(pageUrl: string, dispatch: Dispatch): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, input: unknown) =>
    JSON.stringify(
      isOwnPage(event.senderFrame, pageUrl)
        ? await dispatch(name, input)
        : refuse('forbidden', "Only the app's own window may call it"),
    ),
  )
}
