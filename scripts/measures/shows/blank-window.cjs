// A page for the measure of sound to render in: Web Audio is only to be had in one.
void import('electron').then(async ({ default: { app, BrowserWindow } }) => {
  await app.whenReady()
  await new BrowserWindow({ show: false }).loadURL('about:blank')
})
