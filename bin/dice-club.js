#!/usr/bin/env node
import '../scripts/setup/check-node.cjs'

// Only now, since a static import would be parsed before Node had been checked.
void import('../scripts/setup/launcher.js')
