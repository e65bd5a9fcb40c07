import { runCommand } from './commands'

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', () => process.exit())

const { status, output, complaint } = runCommand(process.argv.slice(2))
process.stdout.write(output)
process.stderr.write(complaint)
process.exitCode = status
