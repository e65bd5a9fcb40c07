import { readonly, ref } from 'vue'

const drawn = ref(false)

/** False until the app's first frame has been drawn. What a player can do without waits for it. */
export const firstFrameDrawn = readonly(drawn)

export function watchFirstFrame(): void {
  new PerformanceObserver((entries, observer) => {
    if (entries.getEntriesByName('first-contentful-paint').length === 0) return
    observer.disconnect()
    drawn.value = true
  }).observe({ type: 'paint' })
}
