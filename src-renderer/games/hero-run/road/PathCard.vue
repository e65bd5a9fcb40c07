<script setup lang="ts">
import type { VillainCard } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import { control, type Action } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import EffectLine from '../effects/EffectLine.vue'
import GradeTag from '../pieces/GradeTag.vue'
import VillainName from '../pieces/VillainName.vue'
import { villainPortrait } from '../portraits'

defineProps<{ villain: VillainCard; action?: Action }>()
</script>

<template>
  <button class="path card" :class="villain.grade" v-bind="control(action)">
    <span class="portrait"
      ><ArtPicture :name="villainPortrait(villain.id)" /><GradeTag
        class="tag"
        :grade="villain.grade"
    /></span>
    <span class="about">
      <span class="title"
        ><b class="display"><VillainName :villain /></b><KeyCap :action
      /></span>
      <EffectLine v-for="trait in villain.traits" :key="trait.id" kind="trait" :card="trait" />
      <EffectLine v-if="villain.prize" kind="prize" :card="villain.prize" />
    </span>
  </button>
</template>

<style scoped>
.path {
  --token: 2.3rem;

  display: grid;
  grid-template: 100% / 9rem 1fr;
  overflow: hidden;
  font-size: 0.92rem;
  font-weight: 700;
  animation: rise calc(0.3s * var(--pace)) ease-out;
}

.path:hover {
  background: #fff;
  box-shadow:
    0 0 0 0.25rem var(--ball),
    0 0 0 0.38rem var(--ink);
}

.portrait {
  position: relative;
  border-right: var(--outline);
  background: #cfe3c4;
}

.fierce .portrait {
  background: repeating-conic-gradient(at 50% 60%, #ff9d86 0 12deg, #ffb9a4 0 24deg);
}

picture {
  position: absolute;
  bottom: 0;
  width: 100%;
  transform-origin: bottom;
  transition: scale calc(0.15s * var(--pace));
}

.path:hover picture {
  scale: 1.06;
}

.tag {
  position: absolute;
  bottom: 0.35rem;
  left: 50%;
  translate: -50%;
}

.about {
  display: grid;
  align-content: space-evenly;
  padding: 0.1rem var(--space-3);
}

.title {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: 1.45rem;
}
</style>
