/** Tries every placement and every chain of throws, sharing nothing with the solver. */
export function bruteForce({ dice, rectangles }) {
  const seen = new Set()
  let best = { damage: Infinity, score: 0 }

  function visit(tray, filled) {
    const key = JSON.stringify([tray.map(({ colour, value }) => colour + value).sort(), filled])
    if (seen.has(key)) return
    seen.add(key)

    let [damage, score] = [0, 0]
    rectangles.forEach(({ target }, on) => {
      const [, sum] = filled[on]
      damage += Math.max(0, target - sum)
      score += Math.min(sum, target) + 2 * Math.max(0, sum - target)
    })
    if (damage < best.damage || (damage === best.damage && score > best.score)) {
      best = { damage, score }
    }

    tray.forEach((die, first) => {
      const rest = tray.toSpliced(first, 1)
      rectangles.forEach(({ colour, size }, on) => {
        const [cells, sum] = filled[on]
        if (cells === size || ![colour, 'black'].includes(die.colour)) return
        visit(rest, filled.with(on, [cells + 1, sum + die.value]))
      })
      for (let second = first; second < rest.length; second++) {
        const value = Math.floor((die.value + rest[second].value) / 2)
        visit(rest.with(second, { colour: 'black', value }), filled)
      }
    })
  }

  visit(
    dice,
    rectangles.map(() => [0, 0]),
  )
  return best
}
