<script setup lang="ts">
import { computed } from 'vue'
import type { GameKind } from '#shared/games'
import { call } from '../services/bridge'
import { partsOf } from '../play/games'
import { useGame } from '../play/store'
import AppButton from '../ui/AppButton.vue'
import HomeCard from '../ui/HomeCard.vue'

const props = defineProps<{ kind: GameKind }>()

const name = computed(() => partsOf(props).name)
const card = computed(() => partsOf(props).card)
const learn = async () => useGame().enter(await call('startLesson', { kind: props.kind }))
</script>

<template>
  <HomeCard :name :line="card.line" :to="`/new/${kind}`" :action="card.play">
    <template #art><component :is="card.art" /></template>
    <AppButton
      v-if="card.more"
      class="more"
      icon="flag"
      :action="card.more.action"
      small
      :to="card.more.to"
      >{{ card.more.name }}</AppButton
    >
    <AppButton icon="book" :label="`Learn ${name}`" :action="card.learn" tone="quiet" @click="learn"
      >Learn</AppButton
    >
  </HomeCard>
</template>

<style scoped>
/* On the picture, as the words below have room for only one button. */
.game .words > .button.more {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
}
</style>
