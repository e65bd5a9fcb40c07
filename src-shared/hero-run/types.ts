export type * from './cues'
export * from './run'
export type * from './view'
