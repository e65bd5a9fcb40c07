const SECONDS = 2
const CLAPS_A_SECOND = 28
/** How long a clap takes to fall to about a third. */
const CLAP_SECONDS = 0.007

/** The two loops that every unpitched layer is filtered from. */
export function texturesFor({ sampleRate }: BaseAudioContext, random: () => number) {
  function loop(sample: () => number): AudioBuffer {
    const buffer = new AudioBuffer({ length: SECONDS * sampleRate, sampleRate })
    const samples = buffer.getChannelData(0)
    for (let nth = 0; nth < samples.length; nth++) samples[nth] = sample()
    return buffer
  }

  const hiss = () => 2 * random() - 1
  const fall = Math.exp(-1 / (CLAP_SECONDS * sampleRate))
  let [force, untilClap] = [0, 0]
  return {
    noise: loop(hiss),
    claps: loop(() => {
      if (untilClap-- <= 0) {
        force = 1.2 + random()
        untilClap = ((0.3 + 1.4 * random()) * sampleRate) / CLAPS_A_SECOND
      }
      force *= fall
      return force * hiss()
    }),
  }
}
