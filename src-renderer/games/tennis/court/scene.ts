import { shallowReactive } from 'vue'
import type { StrokeCue, TennisCue } from '#shared/tennis/types'
import type { Fall, TennisView } from '#shared/tennis/view'
import type { Moment } from '../../../play/MomentBanner.vue'
import type { Show } from '../../../play/show'
import type { Audience } from './audience'
import type { Spot } from './geometry'

/** What is on the court only while a stroke plays out. */
export interface Scene {
  stroke: StrokeCue | null
  /** The board's `fall`, as it will be after the stroke. */
  fall: Fall | null
  /** The stroke's own die is still in the air. */
  rolling: boolean
  /** The die that is being rolled for the stroke, or in place of a held one. No value until it lands. */
  die: { readonly value: number | null } | null
  /** Where the ball is heading or has come to rest. */
  ball: Spot | null
  moment: Moment | null
  call: Moment | null
}

export const BARE = {
  stroke: null,
  fall: null,
  rolling: false,
  die: null,
  ball: null,
  moment: null,
}

export const useScene = () => shallowReactive<Scene>({ ...BARE, call: null })

/** The fall that is on show: a stroke that is playing out is ahead of the board. */
export const fallOnCourt = (
  board: Pick<TennisView, 'fall'>,
  scene: Pick<Scene, 'stroke' | 'fall'>,
) => (scene.stroke ? scene.fall : board.fall)

export interface Script {
  readonly scene: Scene
  readonly show: Show
  readonly court: HTMLElement
  readonly audience: Audience
  /** The position in which the move is made. */
  readonly shown: TennisView
  /** The position that the move leads to. */
  readonly next: TennisView
  readonly cues: readonly TennisCue[]
  /** A real die has already landed on the table. */
  readonly tumble: boolean
}
