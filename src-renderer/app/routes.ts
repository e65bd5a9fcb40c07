import type { RouteLocationNormalized, RouteRecordRaw } from 'vue-router'
import { GAME_KINDS } from '#shared/games'
import { GAMES } from '../games/registry'
import HomePage from '../home/HomePage.vue'
import ClubFrame from './ClubFrame.vue'

const withId = ({ params }: RouteLocationNormalized) => ({ id: Number(params.id) })

// Every screen but the first is loaded when it is wanted, which keeps the launch quick.
export const routes: readonly RouteRecordRaw[] = [
  {
    path: '/',
    component: ClubFrame,
    children: [
      { path: '', component: HomePage },
      ...GAME_KINDS.map((kind) => ({ path: `new/${kind}`, component: GAMES[kind].setup })),
      { path: 'new/night', component: () => import('../events/games-night/setup/NightSetup.vue') },
      { path: 'tour', component: () => import('../games/tennis/tour/TourPage.vue') },
      { path: 'events', component: () => import('../events/EventsPage.vue') },
      { path: 'events/new', component: () => import('../events/setup/EventSetup.vue') },
      { path: 'events/:id', component: () => import('../events/EventPage.vue'), props: withId },
      { path: 'history', component: () => import('../history/HistoryPage.vue') },
      {
        path: 'leaderboards/:board?',
        component: () => import('../club/LeaderboardsPage.vue'),
        props: true,
      },
      { path: 'history/log', component: () => import('../history/ClubLogPage.vue') },
      { path: 'history/dice', component: () => import('../history/FairDicePage.vue') },
      { path: 'history/file', component: () => import('../history/OpenedFilePage.vue') },
      { path: 'history/:id', component: () => import('../history/GamePage.vue'), props: withId },
      { path: 'players', component: () => import('../club/PlayersPage.vue') },
      { path: 'players/:id', component: () => import('../club/PlayerPage.vue'), props: withId },
      {
        path: 'players/:id/collection',
        component: () => import('../games/hero-run/collection/CollectionPage.vue'),
        props: withId,
      },
      { path: 'settings', component: () => import('../settings/SettingsPage.vue') },
    ],
  },
  { path: '/game/:id', component: () => import('../play/PlayScreen.vue'), props: withId },
  {
    path: '/replay/:file(file)?/:id',
    component: () => import('../history/ReplayScreen.vue'),
    props: ({ params }) => ({ source: { [params.file ? 'opened' : 'game']: Number(params.id) } }),
  },
  { path: '/:unknown(.*)', redirect: '/' },
]
