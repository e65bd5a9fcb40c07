import { expect } from './app'

export async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  // The system hands the clipboard over a moment after it is written.
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(text)
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.paste(),
  )
}

export async function dropFile({ page }, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], name))
      return transfer
    },
    [name, [...bytes]],
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}
