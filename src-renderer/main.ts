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
import { listenForBack } from './ui/input/back'
import { ignoreSecondClicks } from './ui/input/clicks'
import { shieldComposing } from './ui/input/composing'
import { listenForKeys } from './ui/input/keys'
import { rememberVisits } from './ui/visits/visits'

registerGames(GAMES)
for (const route of routes) router.addRoute(route)
rememberVisits(router)
const app = createApp(AppRoot).use(createPinia()).use(router)
listenForUse()
shieldComposing()
ignoreSecondClicks()
listenForKeys()
listenForBack()
window.diceClub.onPush(onPush)
// Not awaited: the other screens import this file's bundle, so they would wait for themselves.
void Promise.all([useSettings().load(), useBackups().load(), router.isReady()]).then(() =>
  app.mount('#app'),
)
