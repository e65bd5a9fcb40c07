import { defineAsyncComponent } from 'vue'
import type { FormatParts } from '../format-parts'

export const gamesNight: FormatParts = {
  name: 'Games night',
  note: 'Partners change every match',
  icon: 'moon',
  fixture: 'match',
  page: defineAsyncComponent(() => import('./NightScreen.vue')),
}
