<script setup lang="ts">
import ArtPicture from '../art/ArtPicture.vue'
import { version } from '../../package.json'
import AppDialog from '../ui/AppDialog.vue'

defineEmits<{ close: [] }>()

const CREDITS = {
  'D20 Tennis':
    'The game is Wimbledungeons by Jonathon Astles, as written up in huntedhawk/wimbeldungeon (GNU GPL).',
  'Hero Run':
    'The design comes from the team7-grogu-23-hackathon project. The heroes, villains and art are our own.',
  Type: 'Lilita One by Juan Montoreano, and Nunito by the Nunito Project Authors, both under the SIL Open Font License 1.1.',
  'Built with': 'Electron, Vue and SQLite.',
}
</script>

<template>
  <AppDialog title="About Dice Club" @close="$emit('close')">
    <div class="row">
      <ArtPicture name="logo" />
      <b>Version {{ version }}</b>
    </div>
    <dl class="stack">
      <div v-for="(credit, name) in CREDITS" :key="name">
        <dt class="caption">{{ name }}</dt>
        <dd>{{ credit }}</dd>
      </div>
    </dl>
    <p class="soft">
      Dice Club is free software under the GNU General Public License, version 3 or later. You may
      share and change it. It comes with no warranty.
    </p>
  </AppDialog>
</template>

<style scoped>
picture {
  width: 3rem;
}

dd {
  font-size: var(--size-s);
  user-select: text;
}
</style>
