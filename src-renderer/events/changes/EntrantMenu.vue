<script setup lang="ts">
import { computed } from 'vue'
import AppMenu from '../../ui/AppMenu.vue'
import type { MenuItem } from '../../ui/menu'
import { useEvent } from '../context'
import ReplaceDialog from './ReplaceDialog.vue'

/** What an organiser can do about one entrant: a replacement, and the format's own `items`. */
const props = defineProps<{ id: number; items: readonly (MenuItem | false)[] }>()

const { view, entrant, nameOf, ask } = useEvent()
const replacing = computed(() =>
  (view.value.replaceable.includes(props.id) ? entrant(props.id).members : []).map(
    ({ name }, member): MenuItem => ({
      name: `Replace ${name}`,
      icon: 'swap',
      run: () => ask(ReplaceDialog, { entrant: props.id, member }),
    }),
  ),
)
</script>

<template>
  <AppMenu :label="`More for ${nameOf(id)}`" :items="[...replacing, ...items]" small />
</template>
