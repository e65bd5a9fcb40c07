export type * from './cues'
export * from './run'
export type * from './stops'
export type * from './view'
