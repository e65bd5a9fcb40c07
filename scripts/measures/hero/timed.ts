/** Processor time on this thread, which other programs disturb less than they do the clock. */
export function timed<T>(work: () => T) {
  const before = process.threadCpuUsage()
  const result = work()
  const { user, system } = process.threadCpuUsage(before)
  return { result, ms: (user + system) / 1000 }
}
