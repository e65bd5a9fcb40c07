<script setup lang="ts" generic="Row">
import { call } from '../app/bridge'
import { useNotices } from '../app/notices'
import AppButton from './AppButton.vue'
import type { Column } from './table'

const props = defineProps<{
  name: string
  columns: readonly Column<Row>[]
  rows: () => readonly Row[] | Promise<readonly Row[]>
}>()

async function save(): Promise<void> {
  const columns = props.columns.filter(({ value }) => value)
  const rows = (await props.rows()).map((row) => columns.map(({ value }) => value!(row)))
  const saved = await call('exportTable', {
    name: props.name,
    rows: [columns.map(({ name }) => name), ...rows],
  })
  if (saved.ok && saved.value) useNotices().tell(`Saved ${saved.value}`)
}
</script>

<template>
  <AppButton icon="save" :label="`Save ${name} as CSV`" tone="quiet" small @click="save"
    >CSV</AppButton
  >
</template>
