import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { TaskProgress } from '#shared/bridge'

const TOLD_FOR_MS = 5000

/** What the app has to say to the player, wherever they are in it. */
export const useNotices = defineStore('notices', () => {
  const notice = shallowRef<{ text: string; bad: boolean } | null>(null)
  const progress = shallowRef<TaskProgress | null>(null)
  /** For screen readers alone. */
  const announcement = ref('')
  let fading: number | undefined
  let pending = 0

  function dismiss(): void {
    clearTimeout(fading)
    notice.value = null
  }

  /** Stays until it is dismissed, or the player moves on. */
  function warn(message: string): void {
    dismiss()
    notice.value = { text: sentence(message), bad: true }
  }

  function tell(message: string): void {
    dismiss()
    notice.value = { text: sentence(message), bad: false }
    fading = window.setTimeout(dismiss, TOLD_FOR_MS)
  }

  /** Progress is shown only for as long as some call is unanswered. */
  async function during<T>(call: Promise<T>): Promise<T> {
    pending++
    try {
      return await call
    } finally {
      if (--pending === 0) progress.value = null
    }
  }

  function showProgress(latest: TaskProgress): void {
    if (pending > 0) progress.value = latest
  }

  const announce = (text: string) => void (announcement.value = text)

  return { notice, progress, announcement, dismiss, warn, tell, during, showProgress, announce }
})

/** Refusals come without a full stop. */
export const sentence = (message: string) => (/[.!?]$/.test(message) ? message : `${message}.`)
