import type { FaceId, Shirt } from '#shared/looks'

/** Where the eyes and mouth that every face shares for its moods go, on its 120-unit square. */
interface Drawing {
  /** The colour of the arms and legs on court. */
  readonly limbs: string
  readonly eyeY: number
  /** From the middle to each eye. */
  readonly eyeGap: number
  readonly mouthY: number
  readonly mouthWidth?: number
  /** For eyes on a dark patch, where ink would not show. */
  readonly eyeInk?: string
}

export const DRAWINGS: Record<FaceId, Drawing> = {
  dog: { limbs: '#e9b872', eyeY: 65, eyeGap: 15, mouthY: 85 },
  rabbit: { limbs: '#f4f1ea', eyeY: 68, eyeGap: 16, mouthY: 86 },
  bear: { limbs: '#a8683a', eyeY: 63, eyeGap: 18, mouthY: 86 },
  raccoon: { limbs: '#aab3bd', eyeY: 66, eyeGap: 17, mouthY: 88, eyeInk: '#fbf3dc' },
  penguin: { limbs: '#3b4a68', eyeY: 66, eyeGap: 16, mouthY: 87 },
  lion: { limbs: '#f7c65c', eyeY: 63, eyeGap: 14, mouthY: 84 },
  pig: { limbs: '#ffb0b8', eyeY: 61, eyeGap: 20, mouthY: 88 },
  koala: { limbs: '#a9b4c6', eyeY: 65, eyeGap: 20, mouthY: 87 },
  duck: { limbs: '#ffe066', eyeY: 60, eyeGap: 17, mouthY: 83 },
  monkey: { limbs: '#8a5636', eyeY: 64, eyeGap: 13, mouthY: 85 },
  elephant: { limbs: '#9db8d9', eyeY: 59, eyeGap: 18, mouthY: 80, mouthWidth: 1.8 },
  panda: { limbs: '#3a3d47', eyeY: 66, eyeGap: 18, mouthY: 87, eyeInk: '#fbf3dc' },
  crocodile: { limbs: '#4fae6a', eyeY: 51, eyeGap: 18, mouthY: 85, mouthWidth: 1.5 },
  sheep: { limbs: '#f0cfae', eyeY: 67, eyeGap: 13, mouthY: 87 },
  axolotl: { limbs: '#ffc4dc', eyeY: 69, eyeGap: 23, mouthY: 82 },
  cow: { limbs: '#fffaf0', eyeY: 61, eyeGap: 16, mouthY: 88 },
  giraffe: { limbs: '#ffcf5c', eyeY: 61, eyeGap: 15, mouthY: 88 },
  tiger: { limbs: '#ff9430', eyeY: 64, eyeGap: 16, mouthY: 86 },
  hippo: { limbs: '#a993d6', eyeY: 55, eyeGap: 15, mouthY: 86, mouthWidth: 1.4 },
  sloth: { limbs: '#a3845f', eyeY: 67, eyeGap: 17, mouthY: 86, eyeInk: '#fbf3dc' },
  rookie: { limbs: '#8fd3c1', eyeY: 64, eyeGap: 15, mouthY: 86 },
  regular: { limbs: '#c3ced6', eyeY: 61, eyeGap: 14, mouthY: 86, eyeInk: '#e4f04a' },
  pro: { limbs: '#eef3f7', eyeY: 64, eyeGap: 16, mouthY: 87, eyeInk: '#6ff0ff' },
  champion: { limbs: '#f2c443', eyeY: 62, eyeGap: 16, mouthY: 86, eyeInk: '#ff8a73' },
  tortoise: { limbs: '#a9c46c', eyeY: 63, eyeGap: 16, mouthY: 87 },
  rooster: { limbs: '#fffaf0', eyeY: 61, eyeGap: 16, mouthY: 85 },
  rhino: { limbs: '#9aa0a6', eyeY: 58, eyeGap: 21, mouthY: 90, mouthWidth: 1.3 },
  llama: { limbs: '#f0dcc0', eyeY: 61, eyeGap: 16, mouthY: 87 },
  chameleon: { limbs: '#3fc1b0', eyeY: 58, eyeGap: 28, mouthY: 84, mouthWidth: 1.3 },
  peacock: { limbs: '#2f74d6', eyeY: 64, eyeGap: 14, mouthY: 86 },
  shark: { limbs: '#6f9bc0', eyeY: 59, eyeGap: 21, mouthY: 82, mouthWidth: 1.6 },
  goat: { limbs: '#f4f1ea', eyeY: 60, eyeGap: 15, mouthY: 85 },
}

/** All take ink text. In the order of the rainbow, as the picker shows them. */
export const SHIRT_COLOURS: Record<Shirt, string> = {
  red: '#f76c5e',
  orange: '#ff9d3c',
  yellow: '#ffd93d',
  green: '#6fd46b',
  teal: '#35cbc6',
  blue: '#5fa8fa',
  purple: '#b08cf5',
  pink: '#ff97c7',
}
