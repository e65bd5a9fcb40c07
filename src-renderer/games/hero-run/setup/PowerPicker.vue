<script setup lang="ts">
import type { HeroCard } from '#shared/hero-run/types'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'

/** For a hero with two powers. The model is the second's id, or undefined for the first. */
defineProps<{ hero: HeroCard; open: boolean }>()

const chosen = defineModel<string | undefined>({ required: true })
</script>

<template>
  <div class="powers">
    <ChoiceGroup
      v-model="chosen"
      :label="`${hero.name}'s power`"
      hide-label
      :options="[
        { value: undefined, name: hero.power!.name },
        { value: hero.secondPower!.id, name: hero.secondPower!.name, disabled: !open },
      ]"
    />
    <p>
      {{
        open
          ? `${hero.name} has two powers to choose from.`
          : `A named player's win with ${hero.name} opens ${hero.secondPower!.name}.`
      }}
    </p>
  </div>
</template>

<style scoped>
.powers {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.powers > :first-child {
  flex: none;
}

p {
  color: var(--text-soft);
  font-size: var(--size-xs);
  line-height: 1.2;
}
</style>
