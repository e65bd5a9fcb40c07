/** What compiled templates import in place of Vue, so that every `{{ text }}` is isolated. */
import { toDisplayString as asText } from 'vue'
import { withoutPiles } from '#shared/names'
import { isolate } from './isolate'

export * from 'vue'
export const toDisplayString = (value: unknown) => isolate(withoutPiles(asText(value)))
