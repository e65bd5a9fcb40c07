import logo from '../../art/logo.svg'

const FILES = import.meta.glob<string>('../../art/{heroes,villains,bosses}/*.svg', {
  eager: true,
  import: 'default',
  query: '?url',
})

export type HeroMood = 'hurt' | 'fallen' | 'cheer'
export type VillainMood = 'hurt' | 'gloat'

/** A mood is a view within its character's file. */
const find = (folder: string, id: string, mood?: string | null) => {
  const file = FILES[`../../art/${folder}/${id}.svg`]
  return file && mood ? `${file}#${mood}` : file
}

// A game file from a later version may bring a character that this one has no picture of.
export const heroPortrait = (id: string, mood?: HeroMood | null) => find('heroes', id, mood) ?? logo
export const villainPortrait = (id: string, mood?: VillainMood | null) =>
  find('villains', id, mood) ?? find('bosses', id, mood) ?? logo
