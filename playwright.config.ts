import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // One window at a time: two on one display would take focus from each other.
  workers: 1,
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
