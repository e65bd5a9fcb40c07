import type { Command, Push } from '#shared/bridge'
import type { GameKind } from '#shared/games'
import { useBackups } from '../backups/store'
import { useFiles } from '../history/files'
import { useGame } from '../play/store'
import { call } from '../services/bridge'
import { changes } from '../services/changes'
import { useNotices } from '../ui/notices'
import { router } from '../services/router'
import { aboutIsOpen } from '../settings/about'

const learn = async (kind: GameKind) => useGame().enter(await call('startLesson', { kind }))

const COMMANDS: Record<Command, () => unknown> = {
  open: () => useFiles().open(),
  'open-handed': () => useFiles().open({ handed: true }),
  export: () => useFiles().exportGames(),
  'back-up': () => useBackups().backUp(),
  restore: () => useBackups().propose({ from: 'file' }),
  about: () => (aboutIsOpen.value = true),
  'learn-tennis': () => learn('tennis'),
  'learn-hero-run': () => learn('hero-run'),
}

/** Acts on what the main process says unasked, such as a choice from the menu. */
export function onPush(push: Push): void {
  if (push.type === 'changed') changes.value++
  if (push.type === 'progress') useNotices().showProgress(push)
  if (push.type === 'warning') useNotices().warn(push.message)
  if (push.type === 'trouble') void useBackups().load()
  if (push.type === 'navigate') void router.push(push.to)
  if (push.type === 'command') COMMANDS[push.command]()
}
