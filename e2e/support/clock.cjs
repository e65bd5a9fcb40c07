/** Moves the clock of the process or page that runs it. It is sent as text, so it stands alone. */
exports.shiftClock = (by) => {
  const { now } = Date
  Date.now = () => now() + by
  globalThis.Date = new Proxy(Date, {
    construct: (Plain, parts) => new Plain(...(parts.length > 0 ? parts : [Date.now()])),
  })
}
