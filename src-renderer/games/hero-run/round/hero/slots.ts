/**
 * Lays dice in a well's slots, by id. Those that were there before stay put, so that no die slides
 * under a pointer that was about to click another.
 */
export function slotted(before: readonly (number | null)[], ids: readonly number[], least: number) {
  const slots = Array.from({ length: Math.max(least, before.length) }, (_, slot) => {
    const id = before[slot] ?? null
    return id !== null && ids.includes(id) ? id : null
  })
  for (const id of ids.filter((id) => !slots.includes(id))) {
    const free = slots.indexOf(null)
    slots[free < 0 ? slots.length : free] = id
  }
  return slots
}
