import { onScopeDispose } from 'vue'

const takers: ((text: string) => void)[] = []

/** For as long as the caller is on the page, it is given any list of names typed into a name field. */
export function onTypedList(take: (text: string) => void): void {
  takers.push(take)
  onScopeDispose(() => takers.splice(takers.indexOf(take), 1))
}

/** Answers whether anything on the page took the list. */
export function passOnList(text: string): boolean {
  takers.at(-1)?.(text)
  return takers.length > 0
}
