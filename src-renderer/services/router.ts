import { createRouter, createWebHashHistory } from 'vue-router'

/** It is given its routes at launch, so that a store can navigate without importing every page. */
export const router = createRouter({ history: createWebHashHistory(), routes: [] })
