<script setup lang="ts">
import ArtPicture from '../../../art/ArtPicture.vue'
import PipDie from '../pieces/PipDie.vue'
import LairGround from '../pieces/LairGround.vue'
import { heroPortrait, villainPortrait } from '../portraits'

const { hero = 'bramble' } = defineProps<{ hero?: string }>()

const DICE = [
  { colour: 'red', value: 6, left: '43%', top: '26%', rotate: '-14deg' },
  { colour: 'yellow', value: 3, left: '55%', top: '43%', rotate: '12deg' },
  { colour: 'blue', value: 5, left: '42%', top: '60%', rotate: '8deg' },
  { colour: 'green', value: 4, left: '53%', top: '79%', rotate: '-20deg' },
] as const
</script>

<template>
  <LairGround />
  <ArtPicture class="hero" :name="heroPortrait(hero)" />
  <ArtPicture class="villain" :name="villainPortrait('cinder')" />
  <PipDie
    v-for="{ colour, value, ...style } in DICE"
    :key="colour"
    class="die"
    :face="{ colour, value }"
    :style
  />
</template>

<style scoped>
picture {
  position: absolute;
  bottom: -2%;
}

.hero {
  left: 1%;
  width: min(80cqh, 35cqw);
}

.villain {
  right: -1%;
  width: min(98cqh, 42cqw);
}

.die {
  --die: min(24cqh, 10cqw);

  position: absolute;
  translate: -50% -50%;
}

/* With no width for the two to face each other, the villain looms over the hero. */
@container (aspect-ratio < 1.5) {
  .hero {
    z-index: 1;
    left: -4%;
    width: min(56cqh, 54cqw);
  }

  .villain {
    right: -10%;
    width: min(86cqh, 76cqw);
  }

  .die {
    --die: 16cqw;

    margin: -14cqh 0 0 -22cqw;
  }

  .die:nth-last-child(-n + 2) {
    display: none;
  }
}
</style>
