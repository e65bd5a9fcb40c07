import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src-main,src-shared,src-renderer,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['src-main/testing/seed-properties.ts'],
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
