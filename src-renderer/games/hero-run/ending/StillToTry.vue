<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '../../../art/ArtPicture.vue'
import { useAnswer } from '../../../services/bridge'
import { brief } from '../../../ui/format'
import { pictureOf } from '../pieces/pictures'
import { heroPortrait, villainPortrait } from '../portraits'

/** Something that a player has yet to try. `name` says whose it is, where there are several. */
const props = defineProps<{ player: number; name?: string }>()

const { answer: collection } = useAnswer('collection', () => ({ player: props.player }))
const untried = computed(() => collection.value?.untried)
const picture = computed(() => {
  const { kind, id } = untried.value!
  if (kind === 'hero') return heroPortrait(id)
  if (kind === 'boss' || kind === 'villain') return villainPortrait(id)
  return kind === 'rank' ? pictureOf('prize', 'regalia') : pictureOf(kind, id)
})
</script>

<template>
  <p v-if="untried" class="untried" data-untried>
    <ArtPicture class="piece" :name="picture" />
    <span
      ><b class="caption">{{ name ? `Next time, ${brief(name)}` : 'Next time' }}</b>
      {{ untried.text }}</span
    >
  </p>
</template>

<style scoped>
.untried {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: 0.92rem;
  font-weight: 700;
  line-height: 1.1;
}

picture {
  flex: none;
  width: 1.9rem;
  margin-block: -0.3rem;
  border-radius: 0.4rem;
  background: var(--cream);
}

.caption {
  margin-right: 0.3em;
  font-size: 0.75rem;
}
</style>
