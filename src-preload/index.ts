import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE, CALL_CHANNEL, PUSH_CHANNEL, type Bridge, type Push } from '#shared/bridge'

/** The contract's names, written in by the build. */
declare const CALL_NAMES: readonly string[]

const calls = Object.fromEntries(
  CALL_NAMES.map((name) => [
    name,
    (input: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  ]),
)

const onPush: Bridge['onPush'] = (listener) => {
  const relay = (_: unknown, push: Push) => listener(push)
  ipcRenderer.on(PUSH_CHANNEL, relay)
  return () => void ipcRenderer.off(PUSH_CHANNEL, relay)
}

contextBridge.exposeInMainWorld(BRIDGE, { ...calls, onPush })
