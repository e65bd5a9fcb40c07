/** The place of the first of the choices that are worth most. */
export function best<T>(choices: readonly T[], worthOf: (choice: T, at: number) => number): number {
  const worths = choices.map(worthOf)
  return worths.indexOf(Math.max(...worths))
}
