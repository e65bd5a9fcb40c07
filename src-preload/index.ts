import { contextBridge, ipcRenderer } from 'electron'
import {
  BRIDGE,
  CALLS_FLAG,
  CALL_CHANNEL,
  PUSH_CHANNEL,
  type Bridge,
  type Push,
} from '#shared/bridge'

const names =
  process.argv
    .find((arg) => arg.startsWith(CALLS_FLAG))
    ?.slice(CALLS_FLAG.length)
    .split(',') ?? []

const calls = Object.fromEntries(
  names.map((name) => [name, (input: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, input)]),
)

const onPush: Bridge['onPush'] = (listener) => {
  const relay = (_: unknown, push: Push) => listener(push)
  ipcRenderer.on(PUSH_CHANNEL, relay)
  return () => void ipcRenderer.off(PUSH_CHANNEL, relay)
}

contextBridge.exposeInMainWorld(BRIDGE, { ...calls, onPush })
