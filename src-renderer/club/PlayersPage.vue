<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Sitter } from '#shared/games'
import { count } from '#shared/words'
import { attempt, useAnswer } from '../services/bridge'
import { textOf } from '../faces/offers'
import PlayerFace from '../faces/PlayerFace.vue'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import EmptyState from '../ui/EmptyState.vue'
import { CLUB_ACTIONS } from './actions'
import NewPlayerDialog from './NewPlayerDialog.vue'
import PasteList from './paste/PasteList.vue'

const { answer: players } = useAnswer('players')
const { answer: records } = useAnswer('tennisRecords')
const adding = ref(false)

const groups = computed(() =>
  [false, true]
    .map((retired) => ({
      retired,
      members: players.value?.filter((player) => player.retired === retired) ?? [],
    }))
    .filter(({ members }) => members.length > 0),
)

async function addAll(entrants: Sitter[][]) {
  adding.value = false
  return attempt('addPlayers', { names: entrants.flat().map(textOf) })
}

function recordOf(id: number): string {
  if (!records.value) return ''
  const row = records.value[id]
  return row
    ? `${count(row.won, 'win')} in ${count(row.played, 'match', 'matches')}`
    : 'No tennis yet'
}
</script>

<template>
  <AppPage title="Players">
    <template #actions
      ><PasteList :present="players?.map(({ name }) => name) ?? []" :add="addAll" /><AppButton
        tone="primary"
        icon="plus"
        :action="CLUB_ACTIONS.newPlayer"
        @click="adding = true"
        >New player</AppButton
      ></template
    >
    <EmptyState
      v-if="players?.length === 0"
      class="panel"
      icon="people"
      text="Everyone who plays under a name gets a page here. Add one now, paste a list, or type a name when you start a game."
    />
    <template v-for="{ retired, members } in groups" :key="String(retired)">
      <h2 v-if="retired">Retired</h2>
      <ul>
        <li v-for="{ id, name, look } in members" :key="id">
          <RouterLink class="member card" :to="`/players/${id}`">
            <PlayerFace :who="{ look }" />
            <span
              ><b>{{ name }}</b
              ><span class="soft">{{ retired ? 'Retired' : recordOf(id) }}</span></span
            >
          </RouterLink>
        </li>
      </ul>
    </template>
    <NewPlayerDialog v-if="adding" @close="adding = false" />
  </AppPage>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(calc(18rem * var(--text-scale)), 1fr));
  gap: var(--space-4);
}

.member {
  --face: 3.8rem;

  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-3);
  text-decoration: none;
}

.member:hover {
  background: var(--ball);
}

b {
  display: block;
  font-size: var(--size-l);
  line-height: 1.15;
}
</style>
