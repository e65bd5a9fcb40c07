<script setup lang="ts">
import { computed } from 'vue'
import SelectField from '../../../ui/SelectField.vue'
import { useHeroes } from '../heroes'
import HeroLabel from '../HeroLabel.vue'
import CapField from './CapField.vue'

defineOptions({ inheritAttrs: false })

const choices = defineModel<{ hero: string; roundCap: number }>({ required: true })

const { heroes } = useHeroes()
const options = computed(() => heroes.value.map(({ id, name }) => ({ value: id, name })))
const hero = computed(() => heroes.value.find(({ id }) => id === choices.value.hero))
</script>

<template>
  <div class="fields">
    <SelectField v-model="choices.hero" label="Hero for everyone" :options />
    <CapField :model-value="choices" />
  </div>
  <HeroLabel v-if="hero" :id="hero.id" class="soft">{{ hero.line }}</HeroLabel>
</template>
