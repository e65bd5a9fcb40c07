/** Listeners, for `v-on`, that keep a field at `value` while the pointer or the focus is there. */
export function near<Field extends string, Value>(
  holder: Record<Field, Value | null>,
  field: Field,
  value: NoInfer<Value>,
) {
  const arrive = () => (holder[field] = value)
  const leave = () => holder[field] === value && (holder[field] = null)
  return { pointerenter: arrive, focusin: arrive, pointerleave: leave, focusout: leave }
}
