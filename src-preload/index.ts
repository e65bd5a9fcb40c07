import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE, CALL_CHANNEL, PUSH_CHANNEL, type Bridge, type Push } from '#shared/bridge'

/** The contract's names, written in by the build. */
declare const CALL_NAMES: readonly string[]

const send = (name: string, input: unknown): Promise<string> =>
  ipcRenderer.invoke(CALL_CHANNEL, name, input)

const onPush: Bridge['onPush'] = (listener) => {
  const relay = (_: unknown, push: Push) => listener(push)
  ipcRenderer.on(PUSH_CHANNEL, relay)
  return () => void ipcRenderer.off(PUSH_CHANNEL, relay)
}

/**
 * Runs among the page's own scripts, so it can use only what it is given. Answers reach it as JSON:
 * Electron would copy an object across one field at a time, which takes 3 ms for a game's view.
 */
function build(bridge: string, names: readonly string[], ask: typeof send, listen: typeof onPush) {
  const calls = names.map((name) => [
    name,
    async (input: unknown): Promise<unknown> => JSON.parse(await ask(name, input)),
  ])
  const value = Object.freeze({ ...Object.fromEntries(calls), onPush: listen })
  Object.defineProperty(globalThis, bridge, { value, enumerable: true })
}

contextBridge.executeInMainWorld({ func: build, args: [BRIDGE, CALL_NAMES, send, onPush] })
