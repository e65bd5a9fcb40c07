<script setup lang="ts">
import { computed } from 'vue'
import type { ChoiceView } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import EffectToken from '../effects/EffectToken.vue'
import ColourMark from '../pieces/ColourMark.vue'
import { pictureOf } from '../pieces/pictures'
import PipDie from '../pieces/PipDie.vue'

/** What a choice gives, `--token` high. */
const props = defineProps<{ choice: ChoiceView }>()

const spaces = computed(() => props.choice.changes.filter(({ of }) => of === 'storage'))
</script>

<template>
  <span class="art" aria-hidden="true">
    <EffectToken v-if="choice.relic" kind="relic" :of="choice.relic" />
    <EffectToken v-else-if="choice.power" kind="power" :of="choice.power" />
    <template v-else-if="choice.sign === 'dice' && choice.dice.length > 0">
      <PipDie
        v-for="(colour, n) in choice.dice.slice(0, 2)"
        :key="n"
        :face="{ colour, value: 5 - 2 * n }"
        :style="{ rotate: n ? '9deg' : '-8deg' }"
      />
    </template>
    <span v-else-if="choice.sign === 'space'" class="space"
      ><ColourMark v-if="spaces.length === 1" :colour="spaces[0]!.colour!" /><AppIcon
        v-else
        name="plus"
    /></span>
    <AppIcon v-else-if="choice.sign === 'health'" class="heart" name="heart" filled />
    <ArtPicture v-else-if="choice.sign === 'relic'" :name="pictureOf('prize', 'treasure')" />
    <ArtPicture v-else-if="choice.sign === 'dice'" :name="pictureOf('prize', 'supplies')" />
    <ArtPicture v-else :name="pictureOf('sign', choice.sign === 'wager' ? 'wager' : 'score')" />
  </span>
</template>

<style scoped>
.art {
  --die: calc(0.86 * var(--token));

  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}

.space {
  display: grid;
  place-content: center;
  width: var(--die);
  height: var(--die);
  border: 0.2rem dashed var(--ink);
  border-radius: 22%;
  font-size: calc(0.45 * var(--die));
}

.art > picture {
  width: var(--token);
}

.art .heart {
  width: var(--die);
  height: var(--die);
  fill: #e8483a;
  stroke-width: 1.3;
}
</style>
