<script setup lang="ts">
import type { Stop } from '#shared/tennis/tour'
import CourtGround from '../court/CourtGround.vue'
import PlayerFigure from '../court/PlayerFigure.vue'
import RivalNotes from './RivalNotes.vue'

/** A rival at home. Until they can be played, only their outline and the gossip are given away. */
defineProps<{ stop: Stop; partner?: Stop }>()
</script>

<template>
  <section class="poster card" :class="{ unmet: !stop.open }" aria-labelledby="rival-name">
    <div class="home">
      <CourtGround :host="stop.id" />
      <p v-if="stop.open" :key="stop.id" class="greeting card">“{{ stop.greeting }}”</p>
      <div class="figures">
        <PlayerFigure :seat="1" :look="stop.look" :damage="0" />
        <PlayerFigure v-if="partner" class="partner" :seat="1" :look="partner.look" :damage="0" />
      </div>
    </div>
    <div class="words">
      <div>
        <p class="caption">{{ stop.court }}</p>
        <h2 id="rival-name">{{ stop.open ? stop.name : 'Who plays here?' }}</h2>
        <p v-if="stop.open" class="soft">
          {{ stop.billing }}. {{ stop.style }}{{ partner ? `, with ${partner.name}` : '' }}.
          <b v-if="stop.record.played > 0"
            >Won {{ stop.record.won }}, lost {{ stop.record.lost }}.</b
          >
        </p>
      </div>
      <RivalNotes v-if="stop.notes" class="notes" :notes="stop.notes" />
      <p v-else class="notes"><b>They say:</b> {{ stop.gossip }}</p>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.poster {
  display: grid;
  grid-template-columns: 1fr 21rem;
  overflow: hidden;
}

.home {
  position: relative;
  overflow: hidden;
  border-right: var(--outline);
  container-type: size;
}

/* The court keeps its shape, and the rival's end of it stays in the picture. */
.home > :deep(.ground) {
  right: 0;
  width: max(100%, 300cqh);
}

.figures {
  position: absolute;
  right: 16%;
  bottom: 5%;
  display: flex;
  align-items: end;
  gap: 0.6em;
  font-size: min(10.5cqh, 4.6cqw);
}

.partner {
  margin-right: -3.6em;
  font-size: 0.7em;
}

.unmet .figures {
  filter: brightness(0);
}

.greeting {
  position: absolute;
  top: 22%;
  left: 5%;
  max-width: 38%;
  padding: var(--space-2) var(--space-3);
  border-bottom-right-radius: 0;
  font-size: clamp(0.95rem, 6cqh, 1.4rem);
  font-weight: 800;
  line-height: 1.2;
  animation: pop calc(0.35s * var(--pace));
}

.words {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}

.soft b {
  white-space: nowrap;
}

h2 {
  font-size: var(--size-xl);
}

.notes {
  font-size: clamp(var(--size-s), 2.2vh, 1.15rem);
  line-height: 1.25;
}

/* In a low window the notes spread sideways, so that the page need not scroll. */
@media (max-height: 560px) {
  .poster {
    grid-template-columns: 1fr 25rem;
  }
}
</style>
