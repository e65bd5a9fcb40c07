import { Refused } from '#shared/result'

export const badFile = (message: string) => new Refused('bad-file', message)

/** A fault in a file, with the place in front. Any other error is left as it is. */
export const placed = (place: string, error: unknown) =>
  error instanceof Refused && error.code !== 'cancelled'
    ? badFile(`${place}: ${error.message}`)
    : error
