/** About five round whole numbers within a range or, with `around`, reaching past both its ends. */
export function ticksBetween(one: number, other: number, around = false): number[] {
  const [low, high] = one < other ? [one, other] : [other, one]
  const rough = Math.max(1, (high - low) / 4)
  const power = 10 ** Math.floor(Math.log10(rough))
  const step =
    power *
    [1, 2, 2.5, 5, 10].find((size) => size * power >= rough && Number.isInteger(size * power))!
  const first = (around ? Math.floor : Math.ceil)(low / step)
  const last = (around ? Math.ceil : Math.floor)(high / step)
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step)
}
