/** What a move comes to, in any game. */
export interface Step<State, Entry, Cue> {
  readonly state: State
  /** The line for the game's log: the move, with everything that it drew. */
  readonly entry: Entry
  /** Lines that go before `entry`, for a move that the log spells out as several. */
  readonly earlier?: readonly Entry[]
  /** What happened, in order, for the screen to play out. */
  readonly cues: readonly Cue[]
}
