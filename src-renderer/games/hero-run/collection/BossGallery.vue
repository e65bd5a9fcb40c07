<script setup lang="ts">
import { computed } from 'vue'
import type { Collection, RuleSetCard } from '#shared/hero-run/progress'
import AppBadge from '../../../ui/AppBadge.vue'
import PlaceGround from '../pieces/PlaceGround.vue'
import { villainPortrait } from '../portraits'

const props = defineProps<{ bosses: RuleSetCard['bosses']; met: Collection['bosses'] }>()

const shown = computed(() =>
  props.bosses.map((boss) => ({ boss, meeting: props.met.find(({ id }) => id === boss.id) })),
)
</script>

<template>
  <section class="panel stack">
    <h2>Bosses: {{ met.length }} of {{ bosses.length }} met</h2>
    <ul>
      <li v-for="{ boss, meeting } in shown" :key="boss.id">
        <div class="frame">
          <PlaceGround :place="boss.act" />
          <img
            class="boss"
            :class="{ unknown: !meeting }"
            :src="villainPortrait(boss.id, meeting?.beaten ? 'hurt' : null)"
            alt=""
          />
        </div>
        <template v-if="meeting">
          <h3>
            {{ boss.name }}
            <AppBadge :tone="meeting.beaten ? 'good' : 'bad'">{{
              meeting.beaten ? 'Beaten' : 'Unbeaten'
            }}</AppBadge>
          </h3>
          <p>{{ boss.traits.map(({ text }) => text).join(' ') }}</p>
        </template>
        <p v-else>Not met yet</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: var(--space-3);
}

.frame {
  position: relative;
  overflow: hidden;
  margin-bottom: var(--space-2);
  padding: 6% 10% 0;
  border: var(--outline);
  border-radius: var(--radius-l);
}

.boss {
  position: relative;
  width: 100%;
}

.unknown {
  filter: brightness(0) drop-shadow(0 0 0.25rem #fff8);
}

p {
  color: var(--text-soft);
  font-size: var(--size-xs);
}
</style>
