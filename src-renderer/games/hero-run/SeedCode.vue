<script setup lang="ts">
import { useNotices } from '../../ui/notices'
import AppButton from '../../ui/AppButton.vue'

const props = defineProps<{ seed: string }>()

async function copy(): Promise<void> {
  await navigator.clipboard.writeText(props.seed)
  useNotices().tell(`Copied the seed ${props.seed}`)
}
</script>

<template>
  <AppButton icon="copy" :label="`Copy the seed ${seed}`" tone="quiet" small @click="copy"
    >Seed <b data-seed>{{ seed }}</b></AppButton
  >
</template>
