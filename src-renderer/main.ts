import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/tokens.css'
import './ui/base.css'
import './ui/forced-colours.css'
import AppRoot from './app/AppRoot.vue'
import { onPush } from './app/pushes'
import { router } from './services/router'
import { routes } from './app/routes'
import { useBackups } from './backups/store'
import { GAMES } from './games/registry'
import { registerGames } from './play/games'
import { listenForUse } from './services/awake'
import { useSettings } from './services/settings'
import { watchFirstFrame } from './ui/first-frame'
import { listenForBack } from './ui/input/back'
import { ignoreSecondClicks } from './ui/input/clicks'
import { shieldComposing } from './ui/input/composing'
import { listenForKeys } from './ui/input/keys'
import { rememberVisits } from './ui/visits/visits'

registerGames(GAMES)
for (const route of routes) router.addRoute(route)
rememberVisits(router)
const app = createApp(AppRoot).use(createPinia()).use(router)
watchFirstFrame()
listenForUse()
shieldComposing()
ignoreSecondClicks()
listenForKeys()
listenForBack()
window.diceClub.onPush(onPush)

async function start(): Promise<void> {
  const settings = useSettings().load()
  await router.isReady()
  // Home is put together, unseen, while the main process opens the club. Other screens read the
  // settings as they begin.
  if (router.currentRoute.value.path !== '/') await Promise.all([settings, useBackups().load()])
  app.mount('#app')
  // This is answered after all that Home has asked, so nothing in its first frame has to move.
  await Promise.all([settings, useBackups().load()])
  document.documentElement.dataset.ready = ''
}

// Not awaited: the other screens import this file's bundle, so they would wait for themselves.
void start()
