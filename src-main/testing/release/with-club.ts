import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setUpClub } from '../set-up'

/** Works on a new club, or on a copy of one, outside any test. */
export async function withClub(work, copyOf?) {
  const folder = mkdtempSync(join(tmpdir(), 'dice-club-'))
  if (copyOf) copyFileSync(copyOf, join(folder, 'club.sqlite'))
  const club = setUpClub(folder, 'fixture')
  try {
    return await work(club)
  } finally {
    club.services.clubFile.close()
    rmSync(folder, { recursive: true })
  }
}
