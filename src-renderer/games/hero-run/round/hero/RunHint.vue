<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Hint } from '#shared/hero-run/coach'
import { count } from '#shared/words'
import { call } from '../../../../services/bridge'
import { useGame } from '../../../../play/store'
import AppButton from '../../../../ui/AppButton.vue'
import ConfirmDialog from '../../../../ui/ConfirmDialog.vue'
import { RUN_ACTIONS } from '../../actions'
import AttackList from '../../pieces/AttackList.vue'
import PipDie from '../../pieces/PipDie.vue'
import { useRound } from '../hand/context'

/** In a `crowded` header the button has only its icon. */
const props = defineProps<{ view: ViewOf<'hero-run'>; crowded: boolean }>()

const game = useGame()
const { hand, play } = useRound()
const warning = ref(false)
const hint = shallowRef<Hint | null>(null)
let warned = props.view.assisted || props.view.lesson

async function ask(): Promise<void> {
  warning.value = false
  const result = await call('runHint', game.at)
  if (!result.ok) return
  warned = true
  hint.value = result.value
}

function press(): void {
  if (game.busy) return
  if (warned) void ask()
  else warning.value = true
}

async function follow({ steps }: Hint): Promise<void> {
  hint.value = null
  hand.clear()
  for (const move of props.view.board.canReset ? [{ reset: true } as const, ...steps] : steps) {
    if (!(await play(move))) return
  }
}
</script>

<template>
  <AppButton
    icon="bulb"
    :label="crowded ? 'Hint' : undefined"
    :action="RUN_ACTIONS.hint"
    tone="quiet"
    small
    :disabled="!hand.active"
    @click="press"
    ><template v-if="!crowded" #default>Hint</template></AppButton
  >
  <ConfirmDialog
    v-if="warning"
    title="Take a hint?"
    action="Show the hint"
    danger
    @close="warning = false"
    @confirm="ask"
  >
    <p>
      A hint marks this run as assisted. It will earn no trophy, and stay off the high scores{{
        view.mode === 'race' ? ', for everyone in the race' : ''
      }}.
    </p>
  </ConfirmDialog>
  <ConfirmDialog
    v-if="hint"
    :title="hint.exact ? 'The best play' : 'The best play found'"
    action="Place the dice for me"
    wide
    @close="hint = null"
    @confirm="follow(hint)"
  >
    <p>
      <b>{{ hint.damage }} damage</b> and <b>{{ count(hint.score, 'point') }}</b>, with
      {{ count(hint.steps.filter((step) => 'bucket' in step).length, 'throw') }} of the bucket{{
        hint.steps.some((step) => 'power' in step) ? ` and ${view.board.power?.name}` : ''
      }}.
      {{
        hint.exact
          ? 'Nothing takes less damage this round, or scores more for it.'
          : 'A better one has not been ruled out.'
      }}
      <template v-if="!hint.keeps">It saves nothing for later rounds.</template>
    </p>
    <p v-if="hint.keeps" class="row">
      It weighs both attacks, and keeps {{ hint.keeps.length > 0 ? 'these' : 'nothing' }} for the
      second.
      <PipDie v-for="(face, n) in hint.keeps" :key="n" :face />
    </p>
    <AttackList :rectangles="hint.rectangles" />
  </ConfirmDialog>
</template>
