import { defineConfig } from 'electron-vite'
import app from '../electron.vite.config'

// The baseline and the timed jobs are built with the app's own settings.
const { main, preload, renderer } = app
const output = main?.build?.rollupOptions?.output

export default defineConfig({
  main: {
    build: {
      ...main?.build,
      outDir: '.cache/bench/main',
      rollupOptions: {
        input: {
          runner: 'bench/index.ts',
          driver: 'bench/driver.ts',
          jobs: 'bench/jobs/index.ts',
          baseline: 'bench/baseline/main.ts',
        },
        external: ['@playwright/test'],
        output,
      },
    },
  },
  preload: {
    build: {
      ...preload?.build,
      outDir: '.cache/bench/preload',
      rollupOptions: { input: 'bench/baseline/preload.ts', output },
    },
  },
  renderer: {
    root: 'bench/baseline',
    define: {
      __VUE_OPTIONS_API__: false,
      __VUE_PROD_DEVTOOLS__: false,
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
    },
    build: {
      ...renderer?.build,
      outDir: '.cache/bench/renderer',
      emptyOutDir: true,
      rollupOptions: { input: 'bench/baseline/index.html' },
    },
  },
})
