import { useSettings } from '../settings'
import type { PlaySound } from './compose'
import { Mixer } from './mixer'

/** Made for the first sound, so that a launch, and a club that is muted, pay nothing for it. */
let mixer: Mixer | undefined

function loudness(): number {
  const { volume, muted } = useSettings().current
  return muted ? 0 : (volume / 100) ** 2
}

export const playSound: PlaySound = (sound, manner) => {
  if (loudness() === 0) return
  if (!mixer) {
    mixer = new Mixer(new AudioContext(), loudness())
    useSettings().$subscribe(() => mixer!.setVolume(loudness()), { detached: true })
  }
  mixer.play(sound, manner)
}
