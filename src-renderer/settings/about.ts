import { ref } from 'vue'

export const aboutIsOpen = ref(false)
