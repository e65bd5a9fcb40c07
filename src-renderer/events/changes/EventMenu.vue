<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { attempt } from '../../services/bridge'
import NameDialog from '../../club/NameDialog.vue'
import AppMenu from '../../ui/AppMenu.vue'
import type { MenuItem } from '../../ui/menu'
import { EVENT_ACTIONS } from '../actions'
import { useEvent } from '../context'
import { draftAgain } from '../setup/plan'
import { againName } from '../words'
import DeleteDialog from './DeleteDialog.vue'
import FormatDialog from './FormatDialog.vue'
import JoinDialog from './JoinDialog.vue'

const router = useRouter()
const { view, ask, reload } = useEvent()

async function save(name: string) {
  const result = await attempt('renameEvent', { event: view.value.id, name })
  await reload()
  return result
}

const items = computed((): (MenuItem | false)[] => {
  const { id, name, endedAt, noJoining, canDelete } = view.value
  const running = endedAt === null
  return [
    {
      name: 'Rename',
      icon: 'pencil',
      run: () => ask(NameDialog, { title: 'Rename the event', initial: name, save }),
    },
    running && { name: 'Change the format', icon: 'sliders', run: () => ask(FormatDialog) },
    // Where Join has no button, this reopens a round robin.
    !running &&
      noJoining === null && {
        name: 'Add a latecomer',
        icon: 'plus',
        run: () => ask(JoinDialog),
      },
    {
      name: 'Seed a new event from this',
      icon: 'bracket',
      run: () => router.push(`/events/new?from=${id}`),
    },
    running && {
      name: againName(view.value),
      icon: 'again',
      run: () => router.push(draftAgain(view.value)),
    },
    canDelete && { name: 'Delete this event', icon: 'bin', run: () => ask(DeleteDialog) },
  ]
})
</script>

<template>
  <AppMenu :items label="More for this event" :action="EVENT_ACTIONS.more" />
</template>
