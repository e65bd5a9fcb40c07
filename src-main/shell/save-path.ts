import { existsSync } from 'node:fs'

export interface SaveQuestions {
  /** The system's save dialog. Cancelling it gives no path. */
  pick(suggested: string): Promise<string | undefined>
  /** Whether that dialog has asked before it gives the path of a file that is there. */
  readonly pickAsks: boolean
  mayReplace(paths: readonly string[]): Promise<boolean>
}

function withExtension(path: string, extension: string): string {
  const ending = `.${extension}`
  return path.toLowerCase().endsWith(ending) ? path : path.replace(/\.?$/, ending)
}

/** A path that is free, or whose file the player has agreed to replace. A no leads back to the dialog. */
export async function savePath(
  questions: SaveQuestions,
  suggested: string,
  extension: string,
): Promise<string | undefined> {
  const picked = await questions.pick(suggested)
  if (!picked) return undefined
  const path = withExtension(picked, extension)
  const agreed = questions.pickAsks && path === picked
  if (agreed || !existsSync(path) || (await questions.mayReplace([path]))) return path
  return savePath(questions, path, extension)
}
