import { requestIn } from './shell/arguments'

const { command, files } = requestIn(process.argv, process.defaultApp)

// Each half is loaded only if it is wanted. Both begin before Electron looks for a display.
if (command.length > 0) void import('./shell/command').then(({ runAndExit }) => runAndExit(command))
else void import('./shell/start').then(({ launch }) => launch(files))
