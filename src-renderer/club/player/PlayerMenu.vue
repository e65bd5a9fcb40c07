<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Profile } from '#shared/club'
import { attempt, call } from '../../services/bridge'
import AppMenu from '../../ui/AppMenu.vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import type { MenuItem } from '../../ui/menu'
import { useNotices } from '../../ui/notices'
import { CLUB_ACTIONS } from '../actions'
import NameDialog from '../NameDialog.vue'
import MergeDialog from './MergeDialog.vue'
import RetireDialog from './RetireDialog.vue'

/** All that an organiser does to a player. */
const props = defineProps<{ player: Profile }>()

const router = useRouter()
const open = ref<'rename' | 'retire' | 'merge' | 'delete' | null>(null)
const close = () => (open.value = null)

const bringBack = () => call('retirePlayer', { player: props.player.id, retired: false })

const items = computed((): (MenuItem | false)[] => {
  const ask = (dialog: typeof open.value) => () => (open.value = dialog)
  return [
    { name: 'Rename', icon: 'pencil', run: ask('rename') },
    props.player.retired
      ? { name: 'Bring back', icon: 'undo', run: bringBack }
      : { name: 'Retire', icon: 'flag', run: ask('retire') },
    { name: 'Merge', icon: 'people', run: ask('merge') },
    props.player.canDelete && { name: 'Delete', icon: 'bin', run: ask('delete') },
  ]
})

async function remove(): Promise<void> {
  const { id: player, name } = props.player
  close()
  if (!(await call('deletePlayer', { player })).ok) return
  await router.replace('/players')
  useNotices().tell(`Deleted ${name}`)
}
</script>

<template>
  <AppMenu :items :action="CLUB_ACTIONS.manage">Manage</AppMenu>
  <NameDialog
    v-if="open === 'rename'"
    title="Rename"
    :initial="player.name"
    :save="(name) => attempt('renamePlayer', { player: player.id, name })"
    @close="close"
  />
  <RetireDialog v-if="open === 'retire'" :player @close="close" />
  <MergeDialog v-if="open === 'merge'" :player @close="close" />
  <ConfirmDialog
    v-if="open === 'delete'"
    :title="`Delete ${player.name}?`"
    action="Delete"
    danger
    @close="close"
    @confirm="remove"
  >
    <p>They have no games, so only their name and face are lost.</p>
  </ConfirmDialog>
</template>
