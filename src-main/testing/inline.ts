/** The workers' own jobs, run in this thread. The end-to-end tests run them in theirs. */
export const inline = (jobs) => ({
  run: async (name, input, onProgress = () => {}) =>
    structuredClone(await jobs[name](structuredClone(input), onProgress)),
  cancel() {},
  busy: false,
})
