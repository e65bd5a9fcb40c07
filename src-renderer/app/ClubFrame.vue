<script setup lang="ts">
import { useRoute } from 'vue-router'
import ArtPicture from '../art/ArtPicture.vue'
import AppIcon from '../ui/AppIcon.vue'
import { control, nth } from '../ui/input/actions'
import KeyCap from '../ui/KeyCap.vue'
import { APP_ACTIONS } from './actions'

const route = useRoute()

const ROOMS = [
  { to: '/', name: 'Play', icon: 'die', also: /^\/(new|tour)/ },
  { to: '/events', name: 'Events', icon: 'trophy' },
  { to: '/leaderboards', name: 'Leaderboards', icon: 'podium' },
  { to: '/players', name: 'Players', icon: 'people' },
  { to: '/history', name: 'History', icon: 'clock' },
  { to: '/settings', name: 'Settings', icon: 'sliders' },
] as const

const isHere = (room: (typeof ROOMS)[number]) =>
  'also' in room
    ? route.path === room.to || room.also.test(route.path)
    : route.path.startsWith(room.to)
</script>

<template>
  <div class="club">
    <header>
      <span class="brand display"><ArtPicture name="logo" />Dice Club</span>
      <nav aria-label="Club">
        <RouterLink
          v-for="(room, index) in ROOMS"
          :key="room.to"
          :to="room.to"
          :aria-current="isHere(room) ? 'page' : 'false'"
          v-bind="control(nth(APP_ACTIONS.room, index))"
        >
          <AppIcon :name="room.icon" />{{ room.name
          }}<KeyCap :action="nth(APP_ACTIONS.room, index)" />
        </RouterLink>
      </nav>
    </header>
    <main><RouterView /></main>
  </div>
</template>

<style scoped>
.club {
  display: grid;
  grid-template-rows: auto 1fr;
  height: 100vh;
  background: radial-gradient(120% 80% at 50% 0, var(--ground-glow), var(--ground) 70%);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding: var(--space-2) var(--space-5);
  border-bottom: 0.2rem solid var(--brass);
  background: var(--ground-deep);
  color: var(--text);
  color-scheme: dark;
}

.club:has(.game-screen) {
  grid-template-rows: 1fr;
}

/* A games night has the whole window. */
.club:has(.game-screen) > header {
  display: none;
}

.brand {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: 1.55rem;
}

.brand picture {
  width: 2.5rem;
}

nav {
  display: flex;
  flex-wrap: wrap;
}

a {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  padding: var(--space-2) 0.6rem;
  border-radius: var(--radius);
  font-size: min(var(--size-m), 1.5vw);
  font-weight: 800;
  text-decoration: none;
}

a:hover {
  background: var(--panel);
}

a[aria-current='page'] {
  background: var(--cream);
  color: var(--ink);
}

main {
  position: relative;
  overflow: auto;
}
</style>
