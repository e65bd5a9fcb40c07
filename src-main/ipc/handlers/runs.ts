import type { runCalls } from '#shared/contract/runs'
import { runOptions } from '../../club/play/ranks'
import { runChase } from '../../club/records/chase'
import { collection } from '../../club/records/collection'
import type { Handlers } from '../handler'

export const runHandlers: Handlers<typeof runCalls> = { runOptions, runChase, collection }
