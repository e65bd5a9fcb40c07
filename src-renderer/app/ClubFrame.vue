<script setup lang="ts">
import { useRoute } from 'vue-router'
import logo from '../art/logo.svg'
import AppIcon from '../ui/AppIcon.vue'
import KeyCap from '../ui/KeyCap.vue'

const route = useRoute()

const ROOMS = [
  { to: '/', name: 'Play', icon: 'die', key: '1', also: '/new' },
  { to: '/events', name: 'Events', icon: 'trophy', key: '2' },
  { to: '/leaderboards', name: 'Leaderboards', icon: 'podium', key: '3' },
  { to: '/players', name: 'Players', icon: 'people', key: '4' },
  { to: '/history', name: 'History', icon: 'clock', key: '5' },
  { to: '/settings', name: 'Settings', icon: 'sliders', key: '6' },
] as const

const isHere = (room: (typeof ROOMS)[number]) =>
  'also' in room
    ? route.path === room.to || route.path.startsWith(room.also)
    : route.path.startsWith(room.to)
</script>

<template>
  <div class="club">
    <header>
      <span class="brand display"><img :src="logo" alt="" />Dice Club</span>
      <nav aria-label="Club">
        <RouterLink
          v-for="room in ROOMS"
          :key="room.to"
          :to="room.to"
          :aria-current="isHere(room) ? 'page' : 'false'"
          :aria-keyshortcuts="room.key"
        >
          <AppIcon :name="room.icon" />{{ room.name }}<KeyCap :name="room.key" />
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

.brand {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: 1.55rem;
}

.brand img {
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
