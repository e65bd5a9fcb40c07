import { join } from 'node:path'
import { BrowserWindow, Menu, app, ipcMain } from 'electron'

// The least that an Electron + Vue app can be: one sandboxed window, of the same size as ours.

async function loadGame() {
  const { default: Database } = await import('better-sqlite3')
  const db = new Database(join(app.getPath('userData'), 'rows.sqlite'))
  db.pragma('journal_mode = WAL')
  db.pragma('synchronous = FULL')
  db.exec('CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, text TEXT)')
  return db.prepare('INSERT INTO rows (text) VALUES (?)')
}

// SQLite is loaded by the first call, so that it is no part of the launch or the memory.
let insert: ReturnType<typeof loadGame> | undefined
ipcMain.handle(
  'commit',
  async (_, text: string) => (await (insert ??= loadGame())).run(text).changes,
)

Menu.setApplicationMenu(null)
app.on('window-all-closed', () => app.quit())
void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    useContentSize: true,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      spellcheck: false,
    },
  })
  return window.loadFile(join(import.meta.dirname, '../renderer/index.html'))
})
