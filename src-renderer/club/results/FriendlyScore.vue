<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import type { Format } from '#shared/tennis/types'
import { SCORE_EXAMPLES } from '#shared/tennis/words'
import { attempt } from '../../services/bridge'
import ScoreField from './ScoreField.vue'

/** `names` has the winners' and then the losers'. */
const props = defineProps<{ names: [string, string]; format: Format; problem: string }>()
const score = defineModel<string>({ required: true })
defineEmits<{ otherSideWon: [] }>()

const read = computedAsync(() =>
  attempt('readFriendly', { names: props.names, format: props.format, score: score.value }),
)
</script>

<template>
  <ScoreField
    v-model="score"
    :read
    :sides="names"
    :example="SCORE_EXAMPLES[format]"
    tip="Add ret. for a retirement."
    :problem
    @won="$event === 1 && $emit('otherSideWon')"
  />
</template>
