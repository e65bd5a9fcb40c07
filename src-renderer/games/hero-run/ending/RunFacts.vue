<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Chase } from '#shared/hero-run/progress'
import { MOST_RANK } from '#shared/hero-run/types'
import { count, ordinal } from '#shared/words'
import { attempt } from '../../../services/bridge'
import { brief, number } from '../../../ui/format'
import RelicRow from '../effects/RelicRow.vue'
import DiceCounts from '../pieces/DiceCounts.vue'
import { tellsPar, type Finisher } from './story'

/** What a solo run came to, and what to try for next. */
const props = defineProps<{ view: ViewOf<'hero-run'>; runner: Finisher; chase?: Chase }>()

/** Undefined while it is worked out, and null if it is not to be had. */
const par = shallowRef<number | null | undefined>(props.view.sealed ? null : undefined)
if (!props.view.sealed) {
  void attempt('par', { game: props.view.id, seat: 0 }).then(
    (result) => (par.value = result.ok ? result.value.score : null),
  )
}

function againstPar(): [figure: string, note: string] {
  if (par.value === undefined) return ['…', 'The computer is playing your seed']
  if (par.value === null) return ['?', props.view.sealed ? 'Known when the day ends' : 'Not known']
  const lead = props.runner.score - par.value
  const note = `You were ${number(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'behind'} the computer`
  return [number(par.value), lead === 0 ? 'You matched the computer' : note]
}

const facts = computed(() => {
  const { bestRound, bonus, health, score } = props.runner
  const { road } = props.view.board
  const ahead = props.runner.status === 'won' ? null : road?.acts[road.act]?.boss
  const { table, next, best, streak, playNext } = props.chase ?? {}
  const { status, who } = props.runner
  const unclaimed =
    status === 'won' &&
    !who.playerId &&
    !who.level &&
    !props.view.imported &&
    road!.rank < MOST_RANK
  const all: (false | null | undefined | readonly [name: string, figure: string, note: string])[] =
    [
      bestRound && [
        'Best round',
        `+${number(bestRound.score)}`,
        `Round ${bestRound.round}, against ${bestRound.villain.name}`,
      ],
      bonus > 0 && ['Health bonus', `+${number(bonus)}`, `For ending on ${health} health`],
      tellsPar(props.runner, par.value) && ['Par', ...againstPar()],
      unclaimed && ['Next', `Rank ${road!.rank + 1}`, 'Name the winner to open it'],
      ahead && ['Still standing', ahead.name, `The boss of act ${road!.act + 1}`],
      !!streak && ['Streak', count(streak, 'day'), `Play ${playNext}'s run to keep it going`],
      next
        ? [
            'Next to beat',
            number(next.score),
            `${brief(next.name)}, in ${ordinal(next.place)} place`,
          ]
        : !!best && [
            'Best before',
            number(best),
            score > best && table !== 'none' && !props.view.uncounted
              ? 'You have beaten it'
              : 'It still stands',
          ],
    ]
  return all.filter((fact) => !!fact)
})
</script>

<template>
  <dl>
    <div v-for="[name, figure, note] in facts" :key="name">
      <dt class="caption">{{ name }}</dt>
      <dd>
        <b class="display">{{ figure }}</b> {{ note }}
      </dd>
    </div>
  </dl>
  <div class="build">
    <RelicRow v-if="runner.relics.length > 0" :relics="runner.relics" />
    <DiceCounts :dice="runner.dice" />
    <slot />
  </div>
</template>

<style scoped>
dl {
  display: flex;
  gap: var(--space-2);
}

dl > div {
  flex: 1;
  padding: 0.3rem var(--space-3) 0.4rem;
  border-radius: var(--radius);
  background: var(--well);
  font-size: 0.82rem;
  line-height: 1.15;
}

.caption {
  font-size: 0.75rem;
}

dd b {
  display: block;
  font-size: 1.6rem;
}

.build {
  --token: 2.7rem;

  display: flex;
  align-items: center;
  gap: var(--space-5);
}

/* The first relic's rule would leave the card. */
.build :deep(.rule) {
  translate: -15%;
}
</style>
