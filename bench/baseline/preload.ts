import { contextBridge, ipcRenderer } from 'electron'

contextBridge.exposeInMainWorld('commitRow', (text: string) => ipcRenderer.invoke('commit', text))
