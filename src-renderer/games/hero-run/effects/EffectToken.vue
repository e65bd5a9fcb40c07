<script setup lang="ts">
import type { FamilyId } from '#shared/hero-run/content'
import { pictureOf, type PictureKind } from '../pieces/pictures'

/** The picture of a trait, relic, power or prize, `--token` wide. */
defineProps<{ kind: PictureKind; of: { readonly id: string; readonly family?: FamilyId } }>()

const FAMILY_PAINTS: Record<FamilyId, string> = {
  exact: '#cfe9ff',
  bucket: '#d9d2ee',
  hoard: '#f3dcae',
  over: '#ffcfae',
  colour: '#cdf0c4',
  daring: '#ffcde3',
}
</script>

<template>
  <img
    class="token"
    :data-kind="kind"
    :src="pictureOf(kind, of.id)"
    alt=""
    :style="{ background: of.family && FAMILY_PAINTS[of.family] }"
  />
</template>

<style scoped>
.token {
  flex: none;
  width: var(--token, 2.6rem);
  height: var(--token, 2.6rem);
  padding: calc(0.08 * var(--token, 2.6rem));
  border: max(0.08rem, 0.04 * var(--token, 2.6rem)) solid var(--ink);
  border-radius: 50%;
  background: var(--cream);
}

[data-kind='trait'],
[data-kind='power'] {
  border-radius: 26%;
}

[data-kind='trait'] {
  background: #ffd0c6;
}

[data-kind='power'] {
  background: #bfe3ff;
}

[data-kind='prize'] {
  background: #ffe9a3;
}
</style>
