import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Backups, ClubState, RestorePlan } from '#shared/backups'
import type { Input } from '#shared/contract'
import type { Result } from '#shared/result'
import { attempt, call } from '../services/bridge'
import { useNotices } from '../ui/notices'
import { router } from '../services/router'
import { useSettings } from '../services/settings'

/** Whether the club is open, its backups, and the way back to one. */
export const useBackups = defineStore('backups', () => {
  const notices = useNotices()
  const state = shallowRef<ClubState>({ trouble: null, welcome: false })
  const backups = shallowRef<Backups | null>(null)
  /** The restore that is waiting to be confirmed. */
  const plan = shallowRef<RestorePlan | null>(null)
  /** Goes up when the club is replaced, so that every screen asks afresh. */
  const edition = ref(0)

  async function load(): Promise<void> {
    const result = await attempt('clubState')
    if (result.ok) state.value = result.value
    // The call may be the very one that finds the club damaged.
    else if (result.code === 'club-closed') await load()
  }

  /** Shows the list that a call answers with, and `done` if all is well. */
  function take(result: Result<Backups | null>, done?: string): void {
    if (!result.ok || !result.value) return
    backups.value = result.value
    if (done && result.value.problem) notices.warn(result.value.problem)
    else if (done) notices.tell(done)
  }

  const list = async () => take(await call('backups'))
  const backUp = async () => take(await call('backUp'), 'The club is backed up')

  async function setFolder(to: 'chosen' | 'usual'): Promise<void> {
    const result = await call('setBackupFolder', { to })
    take(result, 'Backups will go to that folder from now on')
    if (result.ok && result.value?.offerRestore) await propose({ from: 'latest' })
  }

  async function saveCopy(): Promise<void> {
    const result = await call('saveBackup')
    if (result.ok && result.value) notices.tell(`Saved the whole club in ${result.value}`)
  }

  async function propose(which: Input<'planRestore'>): Promise<void> {
    const result = await call('planRestore', which)
    if (!result.ok || !result.value) return
    notices.dismiss()
    plan.value = result.value
  }

  /** Goes home in a club that has just been opened or replaced. */
  async function enter(news?: string): Promise<void> {
    await router.replace('/')
    await Promise.all([useSettings().load(), load()])
    plan.value = null
    edition.value++
    if (news) notices.tell(news)
  }

  /** Whether to offer to bring a club here, which is true only the first time that it is asked. */
  function takeWelcome(): boolean {
    if (!state.value.welcome) return false
    state.value = { ...state.value, welcome: false }
    void attempt('dismissWelcome')
    return true
  }

  return {
    state,
    backups,
    plan,
    edition,
    load,
    list,
    backUp,
    setFolder,
    saveCopy,
    propose,
    enter,
    takeWelcome,
  }
})
