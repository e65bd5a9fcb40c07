import { shallowReactive } from 'vue'
import type { Contribution } from '#shared/hero-run/effects'
import type { WagerResult } from '#shared/hero-run/types'
import type { Moment } from '../../../../play/MomentBanner.vue'
import type { HeroMood, VillainMood } from '../../portraits'
import type { Curtain } from '../../road/curtains'

/** What is on the screen only while a move plays out. */
export interface Scene {
  /** The hero's figures so far, once the end of a round has begun to be counted. */
  counting: { readonly score: number; readonly health: number } | null
  /** How many rectangles have been counted. */
  counted: number
  /** The ids of the traits and relics that are at work. */
  acting: readonly string[]
  /** What they came to over the whole round, while that is called out. */
  called: { readonly effects: readonly Contribution[]; readonly big: boolean } | null
  /** A wager whose dice are falling. */
  wager: WagerResult | null
  hero: HeroMood | null
  villain: VillainMood | null
  curtain: Curtain | null
  moment: Moment | null
  call: Moment | null
}

export const AT_REST: Omit<Scene, 'call'> = {
  counting: null,
  counted: 0,
  acting: [],
  called: null,
  wager: null,
  hero: null,
  villain: null,
  curtain: null,
  moment: null,
}

export const useScene = () => shallowReactive<Scene>({ ...AT_REST, call: null })
