<script setup lang="ts">
import type { RuleSetCard } from '#shared/hero-run/progress'
import { VILLAIN_IDS, type RuleSetId } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import PlaceGround from '../pieces/PlaceGround.vue'
import { villainPortrait } from '../portraits'

defineProps<{ ruleSets: readonly RuleSetCard[] }>()

const chosen = defineModel<RuleSetId>({ required: true })
</script>

<template>
  <div class="rule-sets" role="radiogroup" aria-label="Rules">
    <div v-for="{ id, name, line, bosses } in ruleSets" :key="id" class="rule-set card">
      <input
        v-model="chosen"
        type="radio"
        name="rules"
        :value="id"
        :aria-label="name"
        :aria-describedby="`about-${id}`"
      />
      <div class="picture">
        <PlaceGround :place="bosses[0]?.act" />
        <ArtPicture class="foe" :name="villainPortrait(bosses[0]?.id ?? VILLAIN_IDS[0])" />
      </div>
      <p>
        <b class="display">{{ name }}</b> <span :id="`about-${id}`">{{ line }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
@import './choice-card.css';

.rule-sets {
  display: flex;
  gap: 0.55rem;
}

.rule-set {
  display: grid;
  flex: 1;
  grid-template-columns: 5.4rem 1fr;
  min-height: 5rem;
}

.picture {
  position: relative;
  overflow: hidden;
  border-radius: 0.95rem 0 0 0.95rem;
}

.foe {
  position: absolute;
  bottom: 0;
  left: 8%;
  width: 84%;
}

p {
  align-self: center;
  padding: var(--space-1) var(--space-2);
}

b {
  display: block;
  font-size: 1.3rem;
}
</style>
