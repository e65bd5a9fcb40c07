import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { licenceNotices } from './scripts/package/notices.js'
import { contract } from './src-shared/contract'

// The oldest that the build must run on: Node 20 for the commands, and Electron 41 for the app.
const NODE = 'node20'
const CHROME = 'chrome146'

const commonJs = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: 'chunks/[name]-[hash].cjs',
} as const

const notices = licenceNotices()

export default defineConfig({
  main: {
    plugins: [notices()],
    build: {
      target: NODE,
      rollupOptions: {
        input: {
          index: 'src-main/index.ts',
          cli: 'src-main/cli/index.ts',
          'search-thread': 'src-main/club/play/search-thread.ts',
          'store-thread': 'src-main/club/store-thread.ts',
        },
        output: { ...commonJs, minify: { mangle: false } },
      },
    },
  },
  preload: {
    plugins: [notices()],
    // Only the names: the schemas behind them would slow every launch.
    define: { CALL_NAMES: JSON.stringify(Object.keys(contract)) },
    // A sandboxed preload script must be one CommonJS file.
    build: { target: NODE, rollupOptions: { input: 'src-preload/index.ts', output: commonJs } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [
      vue({
        features: { optionsAPI: false },
        template: { compilerOptions: { runtimeModuleName: '/ui/template-runtime.ts' } },
      }),
      notices(),
    ],
    build: {
      target: CHROME,
      minify: true,
      // The launch's one file holds every picture, and comes from the disk.
      chunkSizeWarningLimit: 1000,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      rollupOptions: {
        input: 'src-renderer/index.html',
        // Each file is a round trip to the main process, so all that the launch needs goes in one.
        output: { codeSplitting: { groups: [{ name: 'launch', tags: ['$initial'] }] } },
      },
    },
  },
})
