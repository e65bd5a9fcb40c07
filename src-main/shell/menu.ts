import type { MenuItemConstructorOptions as Item } from 'electron'
import type { Command, Push } from '#shared/bridge'

export interface MenuActions {
  ask(message: Push): void
  openDataFolder(): void
  openLog(): void
}

const ROOMS = [
  ['Play', '/'],
  ['Events', '/events'],
  ['Leaderboards', '/leaderboards'],
  ['Players', '/players'],
  ['History', '/history'],
] as const

const LINE: Item = { type: 'separator' }

/** Every shortcut has a modifier or is a function key: the plain keys belong to the games. */
export function menuFor(
  platform: NodeJS.Platform,
  { ask, openDataFolder, openLog }: MenuActions,
): Item[] {
  const mac = platform === 'darwin'
  const onMac = (items: Item[], elsewhere: Item[] = []) => (mac ? items : elsewhere)
  const go = (label: string, to: string, accelerator: string): Item => ({
    label,
    accelerator,
    click: () => ask({ type: 'navigate', to }),
  })
  const run = (label: string, command: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => ask({ type: 'command', command }),
  })
  const about = run('About Dice Club', 'about')
  const settings = go(mac ? 'Settings…' : 'Settings', '/settings', 'CmdOrCtrl+,')

  return [
    ...onMac([
      {
        label: 'Dice Club',
        submenu: [
          about,
          LINE,
          settings,
          LINE,
          { role: 'services' },
          LINE,
          { role: 'hide' },
          { role: 'hideOthers' },
          { role: 'unhide' },
          LINE,
          { role: 'quit' },
        ],
      },
    ]),
    {
      label: '&File',
      submenu: [
        go('New Tennis Match', '/new/tennis', 'CmdOrCtrl+N'),
        go('New Hero Run', '/new/hero-run', 'CmdOrCtrl+Shift+N'),
        LINE,
        run('Open or Import Games…', 'open', 'CmdOrCtrl+O'),
        run('Export All Games…', 'export', 'CmdOrCtrl+E'),
        LINE,
        run('Back Up Now', 'back-up', 'CmdOrCtrl+B'),
        run('Restore a Backup…', 'restore'),
        { label: 'Open Data Folder', click: openDataFolder },
        LINE,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // Shown but not taken, so that they reach Hero Run. On macOS the page is asked first anyway.
        { role: 'undo', registerAccelerator: false },
        { role: 'redo', registerAccelerator: false },
        LINE,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        ...ROOMS.map(([label, to], index) => go(label, to, `CmdOrCtrl+${index + 1}`)),
        ...onMac([], [settings]),
        LINE,
        { role: 'zoomIn' },
        // On many keyboards the plus needs Shift, and people press its key without.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        LINE,
        { role: 'togglefullscreen' },
      ],
    },
    ...onMac([{ role: 'windowMenu' }]),
    {
      label: '&Help',
      role: 'help',
      submenu: [
        run('Learn D20 Tennis', 'learn-tennis'),
        run('Learn Hero Run', 'learn-hero-run'),
        LINE,
        { label: 'Open Log File', click: openLog },
        ...onMac([], [LINE, about]),
      ],
    },
  ]
}
