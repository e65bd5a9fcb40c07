export const BACKUP_KINDS = ['automatic', 'manual', 'before-restore', 'before-update'] as const

export type BackupKind = (typeof BACKUP_KINDS)[number]

export interface Backup {
  readonly name: string
  readonly kind: BackupKind
  readonly at: number
  readonly bytes: number
  readonly from: 'here' | 'another-computer' | 'another-club'
}

export interface Backups {
  readonly dataFolder: string
  readonly folder: string
  /** Whether the player chose the folder. */
  readonly chosen: boolean
  /** Why backups are not reaching the folder, if they are not. */
  readonly problem: string | null
  /** Whether the club is empty while a backup is not. */
  readonly offerRestore: boolean
  /** The latest first, this computer's before any other's. */
  readonly list: readonly Backup[]
}

/** Enough of what a club holds to tell it from another. */
export interface Contents {
  readonly players: number
  readonly finished: number
  readonly unfinished: number
  readonly events: number
  /** Typed results and walkovers among them, which have no game. */
  readonly eventResults: number
  readonly lastPlayed: number | null
}

/** What a restore would replace, and with what. */
export interface RestorePlan {
  readonly name: string
  /** When the backup was made or, if it is not `dated`, the nearest that is known. */
  readonly at: number
  readonly dated: boolean
  readonly incoming: Contents
  /** Null when the club is missing, or has been set aside as damaged. */
  readonly present: Contents | null
}

/** Why the club is not open. */
export type Trouble =
  | { readonly kind: 'damaged'; readonly message: string; readonly setAside: string }
  | { readonly kind: 'missing'; readonly message: string; readonly file: string }
  | { readonly kind: 'newer' | 'unavailable'; readonly message: string }

export interface ClubState {
  readonly trouble: Trouble | null
  /** Whether to offer to bring a club from another computer. */
  readonly welcome: boolean
}
