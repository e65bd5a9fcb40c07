import { createApp, h } from 'vue'

createApp(() => h('main', 'Empty')).mount('#app')
