/** Moving every seat along keeps partners together, and changes who goes first. */
export const rotated = <T>(seats: readonly T[], by: number) => [
  ...seats.slice(by),
  ...seats.slice(0, by),
]
