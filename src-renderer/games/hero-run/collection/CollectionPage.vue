<script setup lang="ts">
import { computed } from 'vue'
import { count } from '#shared/words'
import ArtPicture from '../../../art/ArtPicture.vue'
import { useAnswer } from '../../../services/bridge'
import PlayerFace from '../../../faces/PlayerFace.vue'
import AppButton from '../../../ui/AppButton.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import AppPage from '../../../page/AppPage.vue'
import EffectToken from '../effects/EffectToken.vue'
import { useHeroes } from '../heroes'
import { heroPortrait } from '../portraits'
import { galleriesOf } from './exhibits'
import MetGallery from './MetGallery.vue'
import RelicCabinet from './RelicCabinet.vue'

const props = defineProps<{ id: number }>()

const { answer: player } = useAnswer('profile', () => ({ player: props.id }))
const { answer: collection } = useAnswer('collection', () => ({ player: props.id }))
const { ruleSets } = useHeroes()
const ruleSet = computed(() => ruleSets.value.find(({ relics }) => relics.length > 0))

const rankWon = (hero: string) => collection.value?.heroes.find(({ id }) => id === hero)?.rank ?? 0

function standingOf(hero: string, power: string): string {
  if (collection.value!.powers.some(({ id }) => id === power)) return 'played'
  return rankWon(hero) ? 'open' : 'win to open'
}
</script>

<template>
  <AppPage
    v-if="player && collection && ruleSet"
    :title="`${player.name}'s collection`"
    :lead="
      collection.runs > 0
        ? `${count(collection.runs, ruleSet.name)}, ${count(collection.wins, 'win')}. Rank ${collection.openRank} is open.`
        : `What is met in each finished ${ruleSet.name} appears here.`
    "
  >
    <template #art><PlayerFace class="face" :who="player" /></template>
    <template #actions>
      <AppButton
        v-if="!player.retired"
        tone="primary"
        icon="play"
        :to="`/new/hero-run?solo&rules=${ruleSet.id}&rank=${collection.openRank}&player=${encodeURIComponent(player.name)}`"
        >Set out</AppButton
      >
    </template>
    <section class="panel stack">
      <h2>Ranks won, and second powers</h2>
      <ul class="heroes">
        <li v-for="{ id: hero, name, secondPower } in ruleSet.heroes" :key="hero">
          <ArtPicture
            :name="heroPortrait(hero, rankWon(hero) ? 'cheer' : null)"
            :class="{ won: rankWon(hero) }"
          />
          <b>{{ name }}</b>
          <span
            role="img"
            :aria-label="rankWon(hero) ? `Won at rank ${rankWon(hero)}` : 'No win yet'"
          >
            <AppIcon
              v-for="{ rank } in ruleSet.ranks"
              :key="rank"
              name="star"
              :filled="rank <= rankWon(hero)"
            />
          </span>
          <small v-if="secondPower" class="second" :class="{ shut: !rankWon(hero) }">
            <EffectToken kind="power" :of="secondPower" />{{ secondPower.name }}:
            {{ standingOf(hero, secondPower.id) }}
          </small>
        </li>
      </ul>
    </section>
    <MetGallery
      v-for="gallery in galleriesOf(ruleSet, collection)"
      :key="gallery.title"
      v-bind="gallery"
    />
    <RelicCabinet :rule-set :met="collection.relics" />
  </AppPage>
</template>

<style scoped>
.face {
  --face: 4.5rem;
}

.heroes {
  display: grid;
  grid-template-columns: repeat(8, 1fr);
  gap: var(--space-2);
  font-size: var(--size-s);
  text-align: center;
}

li {
  display: grid;
  align-content: space-between;
  justify-items: center;
  gap: var(--space-1);
}

li > picture {
  width: 5rem;
  border: var(--outline);
  border-radius: var(--radius-l);
  background: var(--cream);
}

li > .won {
  background: #ffd84d;
}

[role='img'] {
  color: var(--trim);
  white-space: nowrap;
}

.second {
  --token: 1.9rem;

  display: flex;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--size-xs);
  line-height: 1.1;
  text-align: left;
}

.shut .token {
  filter: grayscale(1);
  opacity: 0.6;
}

.icon {
  stroke-width: 1.6;
}
</style>
