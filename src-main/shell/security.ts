import { app, session } from 'electron'

/** The page stays where it is, opens nothing, and is granted nothing but writing to the clipboard. */
export function lockDown(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event) => {
      // Reloading in place is how the development server applies a change.
      if (event.url !== contents.getURL()) event.preventDefault()
    })
  })
  const allowed = (permission: string) => permission === 'clipboard-sanitized-write'
  session.defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(allowed(permission)),
  )
  session.defaultSession.setPermissionCheckHandler((_, permission) => allowed(permission))
  // The spelling checker would download its dictionaries.
  session.defaultSession.setSpellCheckerEnabled(false)
  session.defaultSession.setSpellCheckerLanguages([])
}
