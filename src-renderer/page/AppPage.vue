<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted, useTemplateRef } from 'vue'
import { sharedTables } from '../ui/sheets'
import BackButton from '../ui/visits/BackButton.vue'

const ShareMenu = defineAsyncComponent(() => import('./share/ShareMenu.vue'))

defineProps<{ title: string; lead?: string; hideTitle?: boolean }>()

const canShare = computed(() => sharedTables().length > 0)
const heading = useTemplateRef('heading')

onMounted(() => {
  heading.value!.closest('main')?.scrollTo(0, 0)
  heading.value!.focus({ preventScroll: true })
})
</script>

<template>
  <div class="page">
    <div class="row spread" :class="{ unseen: hideTitle }">
      <div class="heading">
        <BackButton v-if="!hideTitle" />
        <slot name="art" />
        <div>
          <h1 ref="heading" tabindex="-1">{{ title }}</h1>
          <p v-if="lead" class="soft">{{ lead }}</p>
        </div>
      </div>
      <div v-if="$slots.actions || canShare" class="row">
        <slot name="actions" />
        <ShareMenu v-if="canShare" :title :lead />
      </div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  max-width: 78rem;
  min-height: 100%;
  margin: auto;
  padding: var(--space-4) var(--space-5) var(--space-5);
}

.heading {
  display: flex;
  align-items: center;
  gap: var(--space-4);
}
</style>
