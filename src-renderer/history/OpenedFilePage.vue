<script setup lang="ts">
import { computed } from 'vue'
import { count } from '#shared/words'
import { number } from '../ui/format'
import { PLAY_ACTIONS } from '../play/actions'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import EmptyState from '../ui/EmptyState.vue'
import { HISTORY_ACTIONS } from './actions'
import { openedWords } from './file-words'
import { useFiles } from './files'
import GamesTable from './GamesTable.vue'

const files = useFiles()

const lead = computed(() => (files.opened ? openedWords(files.opened) : undefined))
</script>

<template>
  <AppPage title="Game file" :lead>
    <template #actions>
      <AppButton tone="quiet" :action="PLAY_ACTIONS.back" to="/history">Close</AppButton>
      <AppButton
        v-if="files.opened?.fresh"
        tone="primary"
        icon="plus"
        :action="HISTORY_ACTIONS.import"
        @click="files.importOpened"
        >Import {{ count(files.opened.fresh, 'game') }}</AppButton
      >
    </template>
    <GamesTable
      v-if="files.opened?.count"
      :title="
        files.opened.count > files.opened.games.length
          ? `The first ${number(files.opened.games.length)}`
          : 'Games'
      "
      :games="files.opened.games"
      in-file
    />
    <EmptyState
      v-else
      icon="folder"
      :text="
        files.opened
          ? 'That file holds no games.'
          : 'Open a game file, or drop one on this window, to watch or import it.'
      "
    >
      <AppButton icon="folder" @click="files.open()">Open a file</AppButton>
    </EmptyState>
  </AppPage>
</template>
