import type { settingsCalls } from '#shared/contract/settings'
import { readSettings, writeSettings } from '../../store/settings'
import type { Handlers } from '../handler'

export const settingsHandlers: Handlers<typeof settingsCalls> = {
  settings: ({ store }) => readSettings(store),
  saveSettings({ store }, changes) {
    writeSettings(store, changes)
    return readSettings(store)
  },
  fullScreen: ({ fullScreen }) => fullScreen.isOn(),
  setFullScreen: ({ fullScreen }, { on }) => fullScreen.set(on),
  keepAwake: ({ keepAwake }, { awake }) => keepAwake(awake),
}
