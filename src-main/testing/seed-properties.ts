import fc from 'fast-check'

// One seed for every property test, so that a failure is the same on every machine.
fc.configureGlobal({ seed: 20 })
