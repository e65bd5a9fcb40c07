import { composer, RECIPES, type Manner, type Sound } from './compose'
import type { Layer } from './layer'
import { texturesFor } from './textures'

/** A sound that began in the audio thread's past would lose its attack, and click. */
const LEAD = 0.02
/** The quickest that a layer may start or stop without a click. */
const EDGE = 0.002
/** Two of one sound that are closer than this would only be heard as one, louder. */
const LEAST_GAP = 0.04
/** The time constant of a fade. */
const FADE = 0.02

/** Plays sounds on any context, so the measure can render offline what the app plays aloud. */
export class Mixer {
  readonly #compose
  readonly #textures
  readonly #limiter
  readonly #volume
  readonly #lastPlayed = new Map<Sound, number>()
  readonly #channels = new Map<string, GainNode>()

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
    private readonly random = Math.random,
  ) {
    this.#compose = composer(random)
    this.#textures = texturesFor(context, random)
    // It leaves one sound alone, and holds down a pile of them.
    this.#limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.1,
    })
    this.#volume = new GainNode(context, { gain: volume })
    this.#limiter.connect(this.#volume).connect(context.destination)
  }

  /** From 0 to 1. It reaches what is already sounding. */
  setVolume(volume: number): void {
    this.#volume.gain.setTargetAtTime(volume, this.context.currentTime, FADE)
  }

  play(sound: Sound, { level, pan = 0 }: Manner = {}): void {
    const { context } = this
    const now = context.currentTime + LEAD
    if (now - (this.#lastPlayed.get(sound) ?? -Infinity) < LEAST_GAP) return
    this.#lastPlayed.set(sound, now)

    const fader = new GainNode(context)
    const place = new StereoPannerNode(context, { pan })
    fader.connect(place).connect(this.#limiter)
    const { channel } = RECIPES[sound]
    if (channel) {
      this.#channels.get(channel)?.gain.setTargetAtTime(0, now, FADE)
      this.#channels.set(channel, fader)
    }

    const layers = this.#compose(sound, level)
    let sounding = layers.length
    for (const layer of layers) {
      const at = now + layer.at
      const { source, output } = this.#start(layer, at)
      output.connect(this.#envelope(layer, at)).connect(fader)
      source.stop(at + layer.length)
      source.onended = () => --sounding === 0 && place.disconnect()
    }
  }

  #start(layer: Layer, at: number): { source: AudioScheduledSourceNode; output: AudioNode } {
    const { context } = this
    const { source: type, pitch, to = pitch, length, q = 1, harmonics } = layer
    const slide = ({ frequency }: { frequency: AudioParam }, times = 1) =>
      frequency
        .setValueAtTime(times * pitch, at)
        .exponentialRampToValueAtTime(times * to, at + length)

    if (type === 'noise' || type === 'claps') {
      const buffer = this.#textures[type]
      const source = new AudioBufferSourceNode(context, { buffer, loop: true })
      source.start(at, this.random() * buffer.duration)
      // One filter lets so much hiss past that a crowd's vowels are lost in it.
      const band = () => {
        const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: q })
        slide(filter)
        return filter
      }
      // Makes up for what the band leaves out, so that a layer's gain means the same at any width.
      const gain = 0.55 * Math.sqrt((q * context.sampleRate) / (pitch + to))
      const narrowed = source.connect(band()).connect(band())
      return { source, output: narrowed.connect(new GainNode(context, { gain })) }
    }

    const source = new OscillatorNode(context, { type, frequency: pitch })
    slide(source)
    source.start(at)
    if (!harmonics) return { source, output: source }
    const mellow = new BiquadFilterNode(context, { type: 'lowpass', frequency: harmonics * pitch })
    slide(mellow, harmonics)
    return { source, output: source.connect(mellow) }
  }

  #envelope({ gain, length, attack = EDGE, hold = 0 }: Layer, at: number): GainNode {
    const envelope = new GainNode(this.context, { gain: 0 })
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + attack)
      .setValueAtTime(gain, at + attack + hold)
      .exponentialRampToValueAtTime(gain / 100, at + 0.9 * length)
      .linearRampToValueAtTime(0, at + length)
    return envelope
  }
}
