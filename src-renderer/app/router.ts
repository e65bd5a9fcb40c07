import { createRouter, createWebHashHistory, type RouteLocationNormalized } from 'vue-router'
import HomePage from '../home/HomePage.vue'
import ClubFrame from './ClubFrame.vue'

const withId = ({ params }: RouteLocationNormalized) => ({ id: Number(params.id) })

// Every screen but the first is loaded when it is wanted, which keeps the launch quick.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    {
      path: '/',
      component: ClubFrame,
      children: [
        { path: '', component: HomePage },
        { path: 'new/tennis', component: () => import('../tennis/TennisSetup.vue') },
        { path: 'new/hero-run', component: () => import('../hero-run/RunSetup.vue') },
        { path: 'history', component: () => import('../history/HistoryPage.vue') },
        {
          path: 'leaderboards/:board?',
          component: () => import('../club/LeaderboardsPage.vue'),
          props: true,
        },
        { path: 'settings', component: () => import('../settings/SettingsPage.vue') },
      ],
    },
    { path: '/game/:id', component: () => import('../play/PlayScreen.vue'), props: withId },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
