import { DEFAULT_SETTINGS, type Settings } from '#shared/settings'
import type { Store } from './store'

export function readSettings(store: Store): Settings {
  const rows = store.all<{ name: string; value: string }>('SELECT name, value FROM settings')
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])),
  }
}

export function writeSettings(store: Store, changes: Partial<Settings>): void {
  store.transaction(() => {
    for (const [name, value] of Object.entries(changes)) {
      if (value !== undefined)
        store.run('REPLACE INTO settings (name, value) VALUES (?, ?)', name, JSON.stringify(value))
    }
  })
}
