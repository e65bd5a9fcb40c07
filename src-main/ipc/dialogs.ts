interface FileFilter {
  name: string
  extensions: string[]
}

/** The system's file pickers. Cancelling one gives no path. */
export interface Dialogs {
  open(filter: FileFilter, how?: { readonly one: true; readonly from: string }): Promise<string[]>
  /** The files picked in the system's file manager, with "Open with". Each is given once. */
  handed(): string[]
  folder(from: string): Promise<string | undefined>
  /** Shows a folder in the system's file manager. */
  reveal(folder: string): void
  /** The path has the filter's extension, and the player has agreed to replace any file there. */
  save(suggestedName: string, filter: FileFilter): Promise<string | undefined>
  /** Asks about files that a save would replace, besides the one that was picked. */
  mayReplace(paths: readonly string[]): Promise<boolean>
}
