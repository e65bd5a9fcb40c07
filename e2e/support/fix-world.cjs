// Loaded with Electron's `-r`, ahead of the app, which has no switch for its dice or its clock.
const crypto = require('node:crypto')
const { shiftClock } = require('./clock.cjs')

// The app would take this file for one to open.
process.argv.splice(process.argv.indexOf('-r'), 2)

shiftClock(Number(process.env.TEST_CLOCK_SHIFT))

globalThis.dice = { seed: process.env.TEST_DICE, draws: 0 }
crypto.randomBytes = (size) =>
  crypto
    .createHash('sha512')
    .update(`${globalThis.dice.seed} ${globalThis.dice.draws++}`)
    .digest()
    .subarray(0, size)
