import { hasPicture } from '../../art/pictures'

export type HeroMood = 'hurt' | 'fallen' | 'cheer'
export type VillainMood = 'hurt' | 'gloat'

// A game file from a later version may bring a character that this one has no picture of.
function portrait(files: string[], mood?: string | null) {
  const file = files.find(hasPicture)
  if (!file) return 'logo'
  return mood ? `${file}#${mood}` : file
}

export const heroPortrait = (id: string, mood?: HeroMood | null) => portrait([`heroes/${id}`], mood)
export const villainPortrait = (id: string, mood?: VillainMood | null) =>
  portrait([`villains/${id}`, `bosses/${id}`], mood)
