/** What a lesson says about the position on the screen. */
export interface LessonStep {
  readonly title: string
  readonly text: string
  /** A selector for the controls that it is about. */
  readonly about?: string
  readonly last?: boolean
  /** What the last step tells set-up, so that the real game is the one just taught. */
  readonly setUp?: Record<string, string>
}
