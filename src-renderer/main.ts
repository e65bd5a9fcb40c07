import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/tokens.css'
import './ui/base.css'
import AppRoot from './app/AppRoot.vue'
import { listenForKeys } from './app/keys'
import { router } from './app/router'
import { useSettings } from './settings/store'

const app = createApp(AppRoot).use(createPinia()).use(router)
listenForKeys()
await Promise.all([useSettings().load(), router.isReady()])
app.mount('#app')
