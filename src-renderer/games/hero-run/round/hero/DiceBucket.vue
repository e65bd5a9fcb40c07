<script setup lang="ts">
import { computed } from 'vue'
import { control } from '../../../../ui/input/actions'
import KeyCap from '../../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../../actions'
import { faceName } from '../../pieces/colours'
import PipDie from '../../pieces/PipDie.vue'
import { near } from '../hand/near'
import { useRound } from '../hand/context'

/** `shut` is why it takes no dice. */
defineProps<{ shut: string | null }>()

const { hand } = useRound()

/** The die that would be thrown in next, and what the pair would give. */
const second = computed(() => {
  const { die, target } = hand.next
  const value =
    die &&
    (target === 'bucket' || hand.pickedDie) &&
    die.id !== hand.waiting &&
    hand.bucketGives(die)
  return die && value ? { die, gives: { colour: 'black', value } as const } : undefined
})

function takeOut(): void {
  if (hand.pickedDie) void hand.touchTarget('bucket')
  else hand.clear()
}
</script>

<template>
  <div
    class="bucket"
    :class="{ shut, lit: !shut && (hand.pickedDie || hand.selected === 'bucket') }"
    data-target="bucket"
    v-on="near(hand, 'nearTarget', 'bucket')"
  >
    <button
      class="pail"
      v-bind="
        control(RUN_ACTIONS.bucket, !shut && hand.offer.target === 'bucket' && RUN_ACTIONS.offer)
      "
      :aria-pressed="hand.selected === 'bucket'"
      :aria-disabled="shut ? true : undefined"
      @click="hand.touchTarget('bucket')"
    >
      <svg viewBox="0 0 120 120" aria-hidden="true">
        <path d="M20 44C16-6 104-6 100 44" fill="none" stroke-width="5" />
        <path d="M16 42l12 62q32 16 64 0l12-62z" fill="#d9ad55" />
        <path d="M84 52l-6 58 14-6 12-62z" fill="#b0822f" stroke="none" />
        <path d="M16 42l12 62q32 16 64 0l12-62M22 70q38 16 76 0" fill="none" />
        <ellipse cx="60" cy="42" rx="46" ry="14" fill="#2c2a38" />
      </svg>
      <span
        ><b class="display">Bucket</b> <KeyCap :action="RUN_ACTIONS.bucket" /><small v-if="!shut"
          >Two dice in, one black die out</small
        ></span
      >
    </button>
    <p v-if="shut" class="why">{{ shut }}</p>
    <div v-else class="sum">
      <button
        v-if="hand.waitingDie"
        :aria-label="`Take the ${faceName(hand.waitingDie)} out of the bucket`"
        @click="takeOut"
      >
        <PipDie :face="hand.waitingDie" />
      </button>
      <i v-else />
      +
      <PipDie v-if="second" :face="second.die" />
      <i v-else />
      =
      <PipDie v-if="second" :face="second.gives" data-gives />
      <i v-else class="black" />
    </div>
  </div>
</template>

<style scoped>
.bucket {
  --die: 2.4rem;

  position: relative;
  display: grid;
  align-content: space-evenly;
  padding: 0 var(--space-2);
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-l);
  background: var(--well);
}

.lit {
  box-shadow:
    0 0 0 0.2rem var(--ball),
    0 0 0 0.3rem var(--ink);
}

.shut {
  border-style: dashed;
}

.shut svg {
  filter: grayscale(1) brightness(1.25);
}

.why {
  color: var(--bad);
  font-size: 0.85rem;
  font-weight: 800;
  line-height: 1.1;
  text-align: center;
}

.pail {
  display: grid;
  grid-template-columns: 3.8rem 1fr;
  align-items: center;
  gap: var(--space-2);
  border-radius: var(--radius);
  text-align: left;
}

/* The whole of the bucket is the button. */
.pail::after {
  position: absolute;
  inset: 0;
  content: '';
}

.pail > svg {
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 4;
}

.pail path:first-child {
  stroke: var(--edge);
}

b {
  font-size: 1.3rem;
}

small {
  display: block;
  color: var(--text-soft);
  font-size: 0.75rem;
  line-height: 1.15;
}

.sum {
  display: flex;
  align-items: center;
  justify-content: space-evenly;
  font-size: 1.2rem;
  font-weight: 900;
}

.sum button {
  position: relative;
  border-radius: 22%;
}

i {
  width: var(--die);
  height: var(--die);
  border: 0.1rem dashed var(--edge);
  border-radius: 22%;
}

.black {
  background: #2c2a38;
}
</style>
