<script setup lang="ts">
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui'
import { computed, ref } from 'vue'
import { MEMBER_FACES, type Look, type MemberFace, type Shirt } from '#shared/looks'
import { list } from '#shared/words'
import { attempt } from '../services/bridge'
import AppDialog from '../ui/AppDialog.vue'
import FitName from '../ui/FitName.vue'
import { SHIRT_COLOURS } from './drawings'
import { useRoster } from './looks'
import PlayerFace from './PlayerFace.vue'

/** Each choice is kept at once, so a name that is new to the club becomes a player's. */
const props = defineProps<{ who: { name: string; look: Look } }>()
const emit = defineEmits<{ close: [] }>()

const SHIRTS = Object.keys(SHIRT_COLOURS) as Shirt[]

const roster = useRoster()
const look = ref(props.who.look as Look<MemberFace>)
const problem = ref('')

const wearers = computed(() => {
  const self = roster.called(props.who.name)
  const others = roster.players.value?.filter((each) => each !== self && !each.retired) ?? []
  return Map.groupBy(others, (each) => each.look.face)
})
const wornBy = (face: MemberFace) => list(wearers.value.get(face)?.map(({ name }) => name) ?? [])

async function wear(change: Partial<Look<MemberFace>>): Promise<void> {
  look.value = { ...look.value, ...change }
  const player = await roster.enrol(props.who.name)
  const saved = player.ok
    ? await attempt('setLook', { player: player.value.id, ...look.value })
    : player
  await roster.reload()
  problem.value = saved.ok ? '' : saved.message
  if (saved.ok && change.face) emit('close')
}
</script>

<template>
  <AppDialog :title="`A face for ${who.name}`" wide :problem @close="$emit('close')">
    <RovingFocusGroup class="shirts" role="group" aria-label="Shirt" loop>
      <span class="caption" aria-hidden="true">Shirt</span>
      <RovingFocusItem
        v-for="shirt in SHIRTS"
        :key="shirt"
        as="button"
        type="button"
        :active="shirt === look.shirt"
        :aria-pressed="shirt === look.shirt"
        @click="wear({ shirt })"
      >
        <svg viewBox="0 0 40 36" aria-hidden="true">
          <path d="M14 3q6 6 12 0l12 7-4 8-5-2v17H11V16l-5 2-4-8z" :fill="SHIRT_COLOURS[shirt]" />
        </svg>
        <small class="own-name">{{ shirt }}</small>
      </RovingFocusItem>
    </RovingFocusGroup>
    <RovingFocusGroup class="faces" role="group" aria-label="Face" loop>
      <RovingFocusItem
        v-for="face in MEMBER_FACES"
        :key="face"
        as="button"
        type="button"
        :active="face === look.face"
        :autofocus="face === look.face"
        :aria-pressed="face === look.face"
        :aria-label="wearers.has(face) ? `${face}, used by ${wornBy(face)}` : face"
        @click="wear({ face })"
      >
        <PlayerFace
          :who="{ look: { face, shirt: look.shirt } }"
          :mood="face === look.face ? 'cheering' : 'calm'"
        />
        <small v-if="wearers.has(face)" class="taken"><FitName :name="wornBy(face)" /></small>
        <small v-else class="own-name">{{ face }}</small>
      </RovingFocusItem>
    </RovingFocusGroup>
  </AppDialog>
</template>

<style scoped>
.shirts {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.faces {
  --face: 4.4rem;

  display: grid;
  grid-template-columns: repeat(10, 1fr);
  gap: var(--space-2) 0;
}

button {
  display: grid;
  justify-items: center;
  gap: 0.2rem;
  min-width: 0;
  padding: 0.3rem 0.1rem 0.15rem;
  border: 0.12rem solid transparent;
  border-radius: var(--radius);
}

.shirts button {
  width: 3.8rem;
}

button:hover {
  background: var(--well);
}

button[aria-pressed='true'] {
  border-color: var(--ink);
  background: var(--ball);
}

.shirts svg {
  width: 2.2rem;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 2.5;
}

small {
  max-width: 100%;
  font-size: var(--size-xs);
  font-weight: 800;
  white-space: nowrap;
}

.own-name {
  text-transform: capitalize;
}

.taken {
  padding-inline: 0.3rem;
  border-radius: 0.5rem;
  background: var(--ink);
  color: var(--cream);
}
</style>
