<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'
import AppIcon from './AppIcon.vue'
import type { IconName } from './icons'
import type { Action } from './input/actions'
import type { MenuItem } from './menu'

/** A button that opens a list of things to do. With no words in its slot, it needs a `label`. */
const { icon = 'more' } = defineProps<{
  /** Those that are false are left out, and with none left there is no button. */
  items: readonly (MenuItem | false)[]
  label?: string
  icon?: IconName
  action?: Action
  small?: boolean
}>()

const button = useTemplateRef<{ $el: HTMLElement }>('button')
let picked: MenuItem | undefined

/** Only once the button has the focus again, so that a dialog can hand it back there. */
function runPicked(closing: Event): void {
  if (!picked) return
  closing.preventDefault()
  button.value?.$el.focus()
  picked.run()
  picked = undefined
}
</script>

<template>
  <DropdownMenuRoot v-if="items.some(Boolean)" :modal="false">
    <DropdownMenuTrigger as-child>
      <AppButton ref="button" :label :icon :action :small tone="quiet">
        <template v-if="$slots.default" #default><slot /></template>
      </AppButton>
    </DropdownMenuTrigger>
    <DropdownMenuContent
      class="app-menu card"
      align="end"
      :side-offset="4"
      :collision-padding="8"
      loop
      @close-auto-focus="runPicked"
    >
      <slot name="head" />
      <DropdownMenuItem
        v-for="item in items.filter((each) => each !== false)"
        :key="item.name"
        @select="picked = item"
        ><AppIcon :name="item.icon" />{{ item.name }}</DropdownMenuItem
      >
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<!-- Not scoped, because the list is drawn inside a wrapper of the library's. -->
<style>
.app-menu {
  z-index: 10;
  overflow: auto;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: var(--space-1);
  border-radius: var(--radius);
  outline: none;
  font: 800 var(--size-m) / 1.35 var(--plain);
  text-align: left;
  white-space: nowrap;
}

.app-menu [role^='menuitem'] {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 0.4rem var(--space-3);
  border-radius: 0.4rem;
  outline-offset: -0.2rem;
  cursor: pointer;
}

.app-menu [data-highlighted] {
  background: var(--ball);
}
</style>
