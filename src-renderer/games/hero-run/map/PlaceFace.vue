<script setup lang="ts">
import type { VillainCard } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import EffectLine from '../effects/EffectLine.vue'
import GradeTag from '../pieces/GradeTag.vue'
import { pictureOf } from '../pieces/pictures'
import VillainName from '../pieces/VillainName.vue'

/** All that a place holds, for the face of a card. The slot comes before its name. */
defineProps<{
  place: { kind: string; name: string; text: string; villain: VillainCard | null }
}>()
</script>

<template>
  <span class="title">
    <slot />
    <b class="display"
      ><VillainName v-if="place.villain" :villain="place.villain" /><template v-else>{{
        place.name
      }}</template></b
    >
    <GradeTag v-if="place.villain" :grade="place.villain.grade" />
  </span>
  <span v-if="place.villain" class="rules">
    <EffectLine v-for="trait in place.villain.traits" :key="trait.id" kind="trait" :card="trait" />
    <EffectLine
      v-if="place.villain.later"
      kind="trait"
      :card="place.villain.later"
      lead="2nd attack:"
    />
    <EffectLine v-else-if="place.villain.prize" kind="prize" :card="place.villain.prize" />
  </span>
  <span v-else class="about"
    ><ArtPicture :name="pictureOf('stop', place.kind)" />{{ place.text }}</span
  >
</template>

<style scoped>
.title {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: 1.2rem;
  text-align: left;
}

.title .grade {
  margin-left: auto;
}

.rules {
  display: grid;
  align-content: space-evenly;
}

.about {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-size: 1.12em;
  line-height: 1.2;
  text-align: left;
}

.about picture {
  flex: none;
  width: 5.6rem;
}
</style>
