import { describe, expect, test } from 'vitest'
import { menuFor } from './menu'

describe.each(['linux', 'win32', 'darwin'])('on %s', (platform) => {
  const menus = menuFor(platform, {})
  const items = menus.flatMap(({ submenu = [] }) => submenu)

  test('no shortcut is used twice, or takes a key from the games', () => {
    const keys = items.flatMap(({ accelerator }) => accelerator ?? [])
    expect(new Set(keys).size).toBe(keys.length)
    expect(keys.filter((key) => !/^CmdOrCtrl\+(Shift\+)?[^YZ]$/.test(key))).toEqual([])
    const undoing = items.filter(({ role }) => role === 'undo' || role === 'redo')
    expect(undoing.map(({ registerAccelerator }) => registerAccelerator)).toEqual([false, false])
  })

  test('About and Quit are where the system has them', () => {
    const home = (name) =>
      menus
        .filter(({ submenu }) => submenu?.some(({ label, role }) => (label ?? role) === name))
        .map(({ label }) => label)
    expect([...home('About Dice Club'), ...home('quit')]).toEqual(
      platform === 'darwin' ? ['Dice Club', 'Dice Club'] : ['&Help', '&File'],
    )
  })
})
