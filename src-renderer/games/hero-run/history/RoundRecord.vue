<script setup lang="ts">
import { computed } from 'vue'
import type { RoundReview } from '#shared/hero-run/coach'
import type { PlayedRound } from '#shared/hero-run/types'
import { count } from '#shared/words'
import ArtPicture from '../../../art/ArtPicture.vue'
import { totalsOf } from '../effects/amounts'
import EffectBadge from '../effects/EffectBadge.vue'
import EffectLine from '../effects/EffectLine.vue'
import EffectToken from '../effects/EffectToken.vue'
import AttackList from '../pieces/AttackList.vue'
import PipDie from '../pieces/PipDie.vue'
import GradeTag from '../pieces/GradeTag.vue'
import { villainPortrait } from '../portraits'
import { isPerfect, rewardName } from '../words'
import StopRecord from './StopRecord.vue'

const props = defineProps<{ round: PlayedRound; review?: RoundReview }>()

const effects = computed(() => totalsOf(props.round))
const bounty = computed(() => props.round.stops.length > 0 && props.round.villain.bounty)
</script>

<template>
  <article class="round panel">
    <ArtPicture :name="villainPortrait(round.villain.id)" />
    <div class="stack">
      <div class="row spread">
        <h3>
          Round {{ round.round }}: {{ round.villain.name }}
          <GradeTag :grade="round.villain.grade" />
        </h3>
        <p>
          <b>+{{ round.score }}{{ bounty ? `, and +${bounty} with its prize` : '' }}</b
          >,
          <b :class="round.damage > 0 ? 'bad' : 'good'">{{
            round.damage > 0
              ? `${round.damage} damage`
              : isPerfect(round)
                ? 'perfect block'
                : 'no damage'
          }}</b>, health {{ round.health }}
        </p>
      </div>
      <EffectLine
        v-for="trait in round.villain.traits"
        :key="trait.id"
        kind="trait"
        :card="trait"
      />
      <p class="dice">
        <span class="caption">Dice</span
        ><PipDie v-for="die in round.dice" :key="die.id" :face="die" />
      </p>
      <AttackList :rectangles="round.rectangles" />
      <ul v-if="effects.length > 0" class="row" aria-label="Traits and relics at work">
        <li v-for="effect in effects" :key="effect.id">
          <EffectToken :kind="effect.kind" :of="effect" />{{ effect.name }}<EffectBadge :effect />
        </li>
      </ul>
      <details v-if="review?.better">
        <summary>
          <b class="bad">{{ round.damage - review.leastDamage }} damage could have been avoided</b
          >{{ review.exact ? '' : ', perhaps more' }}: the better play scores
          {{ count(review.better.score, 'point') }}
        </summary>
        <AttackList :rectangles="review.better.rectangles" />
      </details>
      <p v-if="round.rest > 0" class="soft">A rest heals {{ round.rest }}.</p>
      <p v-if="round.reward !== null" class="soft">
        Reward: <b>{{ rewardName(round.offers[round.reward]!) }}</b>. Also on offer:
        {{
          round.offers
            .filter((_, index) => index !== round.reward)
            .map(rewardName)
            .join('; ')
        }}.
      </p>
      <StopRecord v-for="(stop, n) in round.stops" :key="n" :stop />
    </div>
  </article>
</template>

<style scoped>
.round {
  --token: 1.8rem;

  display: grid;
  grid-template-columns: 4.5rem 1fr;
  align-items: start;
  gap: var(--space-4);
}

.stack {
  gap: var(--space-2);
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--size-s);
}

.round > picture {
  border-radius: var(--radius);
  background: #d9c8ee;
}

h3 {
  font-size: var(--size-l);
}

.dice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.15rem;
}

.caption {
  margin-right: var(--space-2);
}

summary {
  margin-bottom: var(--space-2);
  cursor: pointer;
}
</style>
