<script setup lang="ts">
import type { RelicCard } from '#shared/hero-run/effects'
import type { FamilyId } from '#shared/hero-run/content'
import ArtPicture from '../../../art/ArtPicture.vue'
import { pictureOf, type PictureKind } from '../pieces/pictures'

/**
 * The picture of a trait, relic, power or prize, `--token` wide. A rare relic has rays round it, and
 * an upgraded one wears a plus.
 */
defineProps<{
  kind: PictureKind
  of: { readonly id: string } & Partial<Pick<RelicCard, 'family' | 'rare' | 'upgraded'>>
  alt?: string
}>()

const FAMILY_PAINTS: Record<FamilyId, string> = {
  exact: '#cfe9ff',
  bucket: '#d9d2ee',
  hoard: '#f3dcae',
  over: '#ffcfae',
  colour: '#cdf0c4',
  daring: '#ffcde3',
  pattern: '#bdf0e6',
}
</script>

<template>
  <span class="token piece" :class="{ rare: of.rare }" :data-kind="kind">
    <ArtPicture
      :name="pictureOf(kind, of.id)"
      :alt
      :style="{ background: of.family && FAMILY_PAINTS[of.family] }"
    />
    <svg v-if="of.upgraded" viewBox="0 0 20 20" aria-hidden="true">
      <path d="M7 1.5h6V7h5.5v6H13v5.5H7V13H1.5V7H7z" />
    </svg>
  </span>
</template>

<style scoped>
.token {
  position: relative;
  display: block;
  flex: none;
  width: var(--token, 2.6rem);
  height: var(--token, 2.6rem);
  border-radius: 50%;
}

picture {
  position: relative;
  width: 100%;
  height: 100%;
  padding: 8%;
  border: max(0.08rem, 0.04 * var(--token, 2.6rem)) solid var(--ink);
  border-radius: inherit;
  background: var(--paper, var(--cream));
}

[data-kind='trait'],
[data-kind='power'] {
  border-radius: 26%;
}

[data-kind='trait'] {
  --paper: #ffd0c6;
}

[data-kind='power'] {
  --paper: #bfe3ff;
}

[data-kind='prize'] {
  --paper: #ffe9a3;
}

.rare::before {
  position: absolute;
  inset: -16%;
  background: #e0961c;
  clip-path: var(--spikes);
  content: '';
}

svg {
  position: absolute;
  top: -8%;
  left: -10%;
  width: 42%;
  fill: var(--ball);
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 2.2;
}
</style>
