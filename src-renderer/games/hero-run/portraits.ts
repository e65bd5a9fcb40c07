import logo from '../../art/logo.svg'

const FILES = import.meta.glob<string>('../../art/{heroes,villains}/*.svg', {
  eager: true,
  import: 'default',
  query: '?url',
})

// A game file from a later version may bring a character that this one has no picture of.
export const heroPortrait = (id: string) => FILES[`../../art/heroes/${id}.svg`] ?? logo
export const villainPortrait = (id: string) => FILES[`../../art/villains/${id}.svg`] ?? logo
