import { app } from 'electron'
import { Refused } from '#shared/result'
import type { Printer } from '../ipc/printer'
import { log } from './log'
import { mainWindow } from './window'

/** The countries whose paper is not A4. */
const ON_LETTER = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

const NOT_PRINTED =
  'Nothing was printed: no printer answered. Check the printer, or choose Save as PDF'

/** The defaults, spelt out: given no options, Electron 41 neither prints nor calls back. */
const OPTIONS = { silent: false, printBackground: false }

export const printer: Printer = {
  // Not `window.print()`, which cannot tell the page that it has failed.
  print: () =>
    new Promise((resolve, reject) =>
      mainWindow()!.webContents.print(OPTIONS, (printed, reason) => {
        if (printed) return resolve()
        if (/cancel/i.test(reason)) return reject(new Refused('cancelled', 'Nothing was printed'))
        void log.info(`Printing failed: ${reason}`)
        reject(new Refused('not-printed', NOT_PRINTED))
      }),
    ),
  pdf: () =>
    mainWindow()!.webContents.printToPDF({
      pageSize: ON_LETTER.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
}
