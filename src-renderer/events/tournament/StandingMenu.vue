<script setup lang="ts">
import type { MenuItem } from '../../ui/menu'
import EntrantMenu from '../changes/EntrantMenu.vue'
import { useEvent } from '../context'
import WithdrawDialog from './WithdrawDialog.vue'

/** A component of its own, so that a table can be drawn again without every row's menu. */
const props = defineProps<{ id: number }>()

const { ask } = useEvent()
const items: MenuItem[] = [
  { name: 'Withdraw', icon: 'flag', run: () => ask(WithdrawDialog, { entrant: props.id }) },
]
</script>

<template>
  <EntrantMenu :id :items />
</template>
