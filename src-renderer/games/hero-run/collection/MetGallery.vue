<script setup lang="ts">
import type { ActId } from '#shared/hero-run/content'
import ArtPicture from '../../../art/ArtPicture.vue'
import AppBadge from '../../../ui/AppBadge.vue'
import PlaceGround from '../pieces/PlaceGround.vue'

export interface Exhibit {
  readonly id: string
  readonly name: string
  readonly text: string
  readonly picture: string
  readonly act?: ActId
  readonly met: boolean
  /** Of a boss that has been met. */
  readonly beaten?: boolean
}

/** Bosses, villains or encounters. One that has not been met is a shadow, in front of its act. */
defineProps<{ title: string; exhibits: readonly Exhibit[]; across: number }>()
</script>

<template>
  <section class="panel stack">
    <h2>
      {{ title }}: {{ exhibits.filter(({ met }) => met).length }} of {{ exhibits.length }} met
    </h2>
    <ul :style="{ '--across': across }">
      <li v-for="{ id, name, text, picture, act, met, beaten } in exhibits" :key="id">
        <div class="frame">
          <PlaceGround :place="act" />
          <ArtPicture class="figure" :class="{ unknown: !met }" :name="picture" />
        </div>
        <div v-if="met">
          <h3>
            {{ name }}
            <AppBadge v-if="beaten !== undefined" :tone="beaten ? 'good' : 'bad'">{{
              beaten ? 'Beaten' : 'Unbeaten'
            }}</AppBadge>
          </h3>
          <p>{{ text }}</p>
        </div>
        <p v-else>Not met yet</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(var(--across), 1fr);
  gap: var(--space-3);
}

li {
  display: grid;
  grid-template-columns: 36% 1fr;
  align-items: center;
  gap: var(--space-2);
}

.frame {
  position: relative;
  align-self: start;
  overflow: hidden;
  padding: 6% 6% 0;
  border: var(--outline);
  border-radius: var(--radius);
}

.figure {
  position: relative;
  width: 100%;
}

.unknown {
  filter: brightness(0) drop-shadow(0 0 0.25rem #fff8);
}

p {
  color: var(--text-soft);
  font-size: var(--size-xs);
  line-height: 1.2;
}
</style>
