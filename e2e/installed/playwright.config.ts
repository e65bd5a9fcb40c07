import { defineConfig } from '@playwright/test'
import usual from '../../playwright.config'

// These need the packages in `dist` and change the system, so `npm test` leaves them out.
export default defineConfig(usual, { testDir: '.', testMatch: '*.check.ts', timeout: 900_000 })
