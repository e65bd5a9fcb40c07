<script setup lang="ts">
import { DIE_COLOURS, type HeroCard } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import EffectLine from '../effects/EffectLine.vue'
import ColourMark from '../pieces/ColourMark.vue'
import { heroPortrait } from '../portraits'

/** `power` is the chosen hero's second, where that has been chosen too. */
defineProps<{ label: string; heroes: readonly HeroCard[]; power?: string }>()

const chosen = defineModel<string>({ required: true })
</script>

<template>
  <div class="heroes" role="radiogroup" :aria-label="label">
    <div v-for="hero in heroes" :key="hero.id" class="hero card">
      <input
        v-model="chosen"
        type="radio"
        name="hero"
        :value="hero.id"
        :aria-label="hero.name"
        :aria-describedby="`about-${hero.id}`"
      />
      <ArtPicture :name="heroPortrait(hero.id)" />
      <div>
        <p class="title">
          <b class="display">{{ hero.name }}</b>
          <b class="health"
            ><AppIcon name="heart" filled /><span class="unseen">Health</span> {{ hero.health }}</b
          >
        </p>
        <p class="line">{{ hero.line }}</p>
      </div>
      <div :id="`about-${hero.id}`" class="about">
        <table>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">Colour</span></th>
              <th v-for="colour in DIE_COLOURS" :key="colour" scope="col">
                <ColourMark :colour />
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(counts, name) in { Dice: hero.dice, Storage: hero.storage }" :key="name">
              <th scope="row">{{ name }}</th>
              <td v-for="colour in DIE_COLOURS" :key="colour">{{ counts[colour] }}</td>
            </tr>
          </tbody>
        </table>
        <EffectLine
          v-if="hero.power"
          class="trait"
          kind="power"
          :card="hero.secondPower && hero.secondPower.id === power ? hero.secondPower : hero.power"
        />
        <p v-else class="trait">
          <AppIcon class="good" name="up" /><span class="unseen">Strength:</span>{{ hero.strength }}
        </p>
        <p v-if="!hero.power" class="trait">
          <AppIcon class="bad" name="down" /><span class="unseen">Weakness:</span
          >{{ hero.weakness }}
        </p>
      </div>
    </div>
  </div>
</template>

<style scoped>
@import './choice-card.css';

.heroes {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.7rem 0.55rem;
}

.hero {
  display: grid;
  grid-template: auto 1fr / 27% 1fr;
  gap: 0.2rem 0.4rem;
  padding: 0.4rem 0.5rem;
}

picture {
  width: 100%;
  border-bottom: 0.12rem solid var(--ink);
}

.title {
  display: flex;
  justify-content: space-between;
  font-size: 1rem;
}

.health {
  flex: none;
  font-size: 0.85rem;
}

.health svg {
  color: #c9302c;
}

.line {
  margin-top: 0.1rem;
  font-style: italic;
}

.about {
  grid-column: span 2;
}

table {
  width: 100%;
  border-spacing: 0;
  font-size: var(--size-s);
  font-weight: 900;
  line-height: 1.1;
  text-align: center;
}

th[scope='row'] {
  width: 28%;
  font-size: var(--size-xs);
  text-align: left;
  white-space: nowrap;
}

.trait {
  --token: 2rem;

  display: flex;
  gap: var(--space-1);
  margin-top: 0.2rem;
}
</style>
