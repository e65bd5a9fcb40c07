<script setup lang="ts">
import { computed } from 'vue'
import type { Collection, RuleSetCard } from '#shared/hero-run/progress'
import ArtPicture from '../../../art/ArtPicture.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import EffectLine from '../effects/EffectLine.vue'
import { pictureOf } from '../pieces/pictures'

const props = defineProps<{ ruleSet: RuleSetCard; met: Collection['relics'] }>()

const shelves = computed(() =>
  props.ruleSet.families.map(({ id, name }) => ({
    name,
    relics: props.ruleSet.relics
      .filter(({ family }) => family === id)
      .map((relic) => ({ relic, meeting: props.met.find(({ id }) => id === relic.id) })),
  })),
)
</script>

<template>
  <section class="panel stack">
    <div class="row spread">
      <h2>Relics: {{ met.length }} of {{ ruleSet.relics.length }} seen</h2>
      <p class="soft"><AppIcon class="good" name="check" /> marks those that have been carried.</p>
    </div>
    <div class="shelves">
      <section v-for="{ name, relics } in shelves" :key="name">
        <h3>{{ name }}</h3>
        <ul>
          <li v-for="{ relic, meeting } in relics" :key="relic.id">
            <EffectLine
              v-if="meeting"
              kind="relic"
              :card="relic"
              :lead="relic.rare ? 'Rare:' : undefined"
            >
              <template v-if="meeting.taken"
                ><AppIcon class="good" name="check" /><span class="unseen">Carried</span></template
              >
            </EffectLine>
            <span v-else class="unknown"
              ><ArtPicture :name="pictureOf('relic', relic.id)" />{{
                relic.rare ? 'A rare one, not seen yet' : 'Not seen yet'
              }}</span
            >
          </li>
        </ul>
      </section>
    </div>
  </section>
</template>

<style scoped>
.shelves {
  --token: 2.8rem;

  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-4) var(--space-5);
}

li {
  position: relative;
  margin-top: var(--space-2);
  font-size: var(--size-s);
}

li .good {
  margin-left: auto;
}

.unknown {
  display: flex;
  align-items: center;
  gap: 0.55em;
  color: var(--text-soft);
}

.unknown picture {
  width: var(--token);
  padding: 0.3rem;
  filter: brightness(0);
  opacity: 0.4;
}
</style>
