import { onMounted, ref, type Ref } from 'vue'

/** About a windowful. */
const FIRST_ROWS = 10
const ROWS_A_FRAME = 27

const frameDrawn = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))

/**
 * How many of its `rows` a long page should have on it so far. The first are drawn without waiting
 * for the rest, which follow frame by frame. After that it is `Infinity`, and changes show at once.
 */
export function useInstalments(rows: number): Readonly<Ref<number>> {
  const upTo = ref(rows > FIRST_ROWS + ROWS_A_FRAME ? FIRST_ROWS : Infinity)
  onMounted(async () => {
    while (upTo.value < rows) {
      await frameDrawn()
      upTo.value += ROWS_A_FRAME
    }
    upTo.value = Infinity
  })
  return upTo
}
