<script setup lang="ts">
import { computed } from 'vue'
import type { Change } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import { number, percent } from '../../../ui/format'
import { control, type Action } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import ColourMark from '../pieces/ColourMark.vue'
import { pictureOf } from '../pieces/pictures'
import ChoicePicture from './ChoicePicture.vue'
import { changesIn, type Choice } from './choices'

/** One thing on offer. `kin` is a word on a relic's family. A `brief` card lets its figures speak. */
const props = defineProps<{ choice: Choice; action?: Action; kin?: string; brief: boolean }>()

const MOST_CHANGES = 3
const MEASURES: Record<Change['of'], string> = {
  dice: 'Each round',
  storage: 'Storage',
  health: 'Health',
}

/** A line for each colour's storage would crowd out the sentence that says the same. */
const changes = computed(() => {
  const { changes } = props.choice
  const others = changes.filter(({ of }) => of !== 'storage')
  return changes.length > MOST_CHANGES ? others : changes
})
const text = computed(() => {
  const { text, relic } = props.choice
  return props.brief && !relic && changes.value.length > 0 ? '' : text
})
const wordy = computed(() => props.choice.wager !== null || text.value.length > 100)
const bettered = computed(() => {
  const { text, was } = props.choice
  return was ? changesIn(text, was) : []
})
</script>

<template>
  <button
    class="offer card"
    :class="{ relic: choice.relic, rare: choice.relic?.rare, wordy }"
    v-bind="control(!choice.barred && action)"
    :aria-disabled="choice.barred ? true : undefined"
  >
    <KeyCap v-if="!choice.barred" class="key" :action />
    <ChoicePicture class="picture" :choice />
    <b class="name display">{{ choice.name }}</b>
    <span v-if="bettered.length > 0" class="text">
      <template v-for="(part, n) in bettered" :key="n">
        <span v-if="part.was" class="better"
          >{{ part.was }}<span class="unseen"> becomes </span><AppIcon name="arrow" /><b>{{
            part.text
          }}</b></span
        ><template v-else>{{ part.text }}</template>
      </template>
    </span>
    <span v-else-if="text" class="text">
      <small v-if="choice.was && !brief" class="was">Now: {{ choice.was }}</small>
      {{ text }}
    </span>
    <span v-if="choice.wager" class="wager text">
      <span>{{ choice.wager.text }}</span>
      <b class="chance display" :style="{ '--chance': `${100 * choice.wager.chance}%` }"
        >{{ percent(choice.wager.chance) }} chance</b
      >
      <span><b class="good">If you win:</b> {{ choice.wager.win }}</span>
      <span><b class="bad">If not:</b> {{ choice.wager.lose }}</span>
    </span>
    <span v-if="changes.length > 0" class="changes">
      <span v-for="(change, n) in changes" :key="n">
        <ColourMark v-if="change.colour" :colour="change.colour" /> {{ MEASURES[change.of] }}
        {{ change.before }} <span class="unseen">to</span
        ><AppIcon class="arrow" name="arrow" /><b>{{ change.after }}</b>
      </span>
      <small v-if="choice.partly" class="bad">Only part of this fits</small>
    </span>
    <span v-if="kin" class="caption">{{ kin }}</span>
    <b v-if="choice.barred" class="barred bad">{{ choice.barred }}</b>
    <b v-if="choice.price !== null" class="price"
      ><ArtPicture :name="pictureOf('sign', 'score')" alt="Costs" />{{ number(choice.price)
      }}<span class="unseen"> points</span></b
    >
  </button>
</template>

<style scoped>
.offer {
  position: relative;
  display: grid;
  align-content: space-evenly;
  padding: var(--space-1) 0.65rem;
  animation: rise calc((0.2s + var(--order) * 0.1s) * var(--pace)) ease-out;
}

.wordy .picture {
  zoom: 0.75;
}

.relic {
  box-shadow:
    inset 0 0 0 0.2rem var(--brass),
    var(--lift);
}

.rare {
  background: radial-gradient(at 50% 15%, #ffe27a, var(--cream) 65%) var(--cream);
}

.offer:hover {
  background: var(--ball);
}

.offer[aria-disabled] {
  border-style: dashed;
  background: #ddd5bd;
  box-shadow: none;
  cursor: default;
}

[aria-disabled] .picture {
  filter: grayscale(1);
  opacity: 0.6;
}

.key {
  position: absolute;
  top: var(--space-2);
  left: var(--space-2);
}

.name {
  font-size: 1.2em;
}

.text {
  font-size: 0.88em;
  font-weight: 700;
  line-height: 1.15;
}

.was {
  display: block;
  margin-bottom: 0.2em;
  color: var(--text-soft);
}

.better {
  padding: 0 0.3em;
  border: 0.07rem solid var(--ink);
  border-radius: 0.35em;
  background: #fff;
  white-space: nowrap;
}

.text:has(.better) {
  line-height: 1.45;
}

.better b {
  color: var(--good);
}

.wager {
  display: grid;
  gap: 0.45em;
}

.chance {
  padding: 0.12em 0;
  border: 0.1rem solid var(--ink);
  border-radius: 0.5em;
  background: linear-gradient(90deg, #7fdc8f var(--chance), #ffd0c6 0) #ffd0c6;
  font-size: 1.25em;
}

.changes {
  display: grid;
  font-size: 0.95em;
  font-weight: 800;
  line-height: 1.2;
}

.arrow {
  margin-right: 0.25em;
}

.caption {
  font-size: 0.7rem;
  letter-spacing: 0;
}

.barred {
  font-size: 0.85em;
  line-height: 1.1;
}

.price {
  position: absolute;
  top: 0.35rem;
  right: 0.35rem;
  display: flex;
  align-items: center;
  gap: 0.15rem;
  padding: 0.05rem 0.45rem 0.05rem 0.2rem;
  border: 0.1rem solid var(--ink);
  border-radius: 0.6rem;
  background: #ffe9a3;
  font-size: 1.05rem;
}

.price picture {
  width: 1.3rem;
}
</style>
