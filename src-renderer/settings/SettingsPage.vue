<script setup lang="ts">
import { computed } from 'vue'
import type { Preferences } from '#shared/settings'
import { call } from '../services/bridge'
import { aboutIsOpen } from './about'
import { playSound } from '../services/sound'
import BackupsPanel from '../backups/BackupsPanel.vue'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import AppSwitch from '../ui/AppSwitch.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { SETTINGS_ACTIONS } from './actions'
import SpeedChoice from './SpeedChoice.vue'
import { useSettings } from '../services/settings'

const settings = useSettings()

const preference = <Name extends keyof Preferences>(name: Name) =>
  computed<Preferences[Name]>({
    get: () => settings.current[name],
    set: (value) => void settings.save({ [name]: value }),
  })

const theme = preference('theme')
const textSize = preference('textSize')
const showChances = preference('showChances')
const muted = preference('muted')
const volume = preference('volume')

function setVolume({ target }: Event): void {
  volume.value = (target as HTMLInputElement).valueAsNumber
  playSound('point')
}
</script>

<template>
  <AppPage title="Settings">
    <template #actions>
      <AppButton
        icon="folder"
        tone="quiet"
        :action="SETTINGS_ACTIONS.dataFolder"
        @click="call('openFolder', { of: 'data' })"
        >Open data folder</AppButton
      >
      <AppButton tone="quiet" :action="SETTINGS_ACTIONS.about" @click="aboutIsOpen = true"
        >About</AppButton
      >
    </template>
    <div class="columns">
      <section class="panel stack">
        <h2>Look and sound</h2>
        <ChoiceGroup
          v-model="theme"
          label="Theme"
          :options="[
            { value: 'dark', name: 'Dark' },
            { value: 'light', name: 'Light' },
            { value: 'system', name: 'As the system' },
          ]"
        />
        <ChoiceGroup
          v-model="textSize"
          label="Text size"
          :options="[
            { value: 'normal', name: 'Normal' },
            { value: 'large', name: 'Large' },
            { value: 'larger', name: 'Larger' },
          ]"
        />
        <SpeedChoice />
        <label class="field">
          <span class="caption">Volume: {{ volume }}%</span>
          <input type="range" min="0" max="100" step="5" :value="volume" @change="setVolume" />
        </label>
        <AppSwitch v-model="muted" label="Mute" />
        <AppSwitch
          v-model="showChances"
          label="Show chances"
          note="Each tennis shot says how likely it is to go in"
        />
      </section>
      <BackupsPanel />
    </div>
  </AppPage>
</template>
