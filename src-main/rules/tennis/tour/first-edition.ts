import type { RivalId } from '#shared/tennis/tour'
import type { Habit } from '../reply'
import { answers } from './habits'

/** Released, and so frozen: a match that began against these habits goes on against them. */
export const FIRST_EDITION: Readonly<
  Partial<Record<RivalId, { habit?: Habit; note: string; counter: string }>>
> = {
  tortoise: {
    habit: answers(({ like }) => like === 'topspin' && 'slice', { careless: true }),
    note: 'Meets a ball of 5 to 7 with an old-fashioned Slice (with held dice, off his lowest).',
    counter: 'Serve low and hit Topspin. It comes cheapest to a Baseliner.',
  },
  chameleon: {
    habit: answers(({ like }) => like),
    note: 'Copies the ball that comes: Straight for Straight, Dropshot for Dropshot.',
    counter: 'Serve 10, best as a Big Server. It looks like a Dropshot, and the copy needs 20.',
  },
  rooster: {
    habit: answers(({ like }) => like === 'straight' && 'dropshot', { careless: true }),
    note: 'Meets a Straight with a no-look Dropshot (with held dice, off his lowest).',
    counter: 'Feed him Straights, and let him show off.',
  },
  llama: {
    habit: answers(({ like }) => like === 'dropshot' && 'dropshot', { careless: true }),
    note: 'Will not chase a ball of 10. She waves a Dropshot at it (with held dice, off her lowest).',
    counter: 'Hit Dropshots, best as a Touch Player. Her answer needs 20.',
  },
  rhino: {
    habit: answers(({ like }) => like === 'slice' && 'dropshot', { careless: true }),
    note: 'Sees red at a ball of 8 or 9, and charges in for a Dropshot (with held dice, off her lowest).',
    counter: 'Serve 8 and hit Slice, best as a Slicer. Her answer needs 18.',
  },
  peacock: {
    habit: answers(({ pressed }) => pressed && 'dropshot', { careless: true }),
    note: 'Shrugs off a pressed ball with a Dropshot and no Calm (with held dice, off his lowest).',
    counter: 'Spend your power on Press, with a shot that will go in.',
  },
  shark: {
    habit: answers(({ theirPower, held }) => theirPower >= (held ? 5 : 3) && 'dropshot', {
      calms: true,
    }),
    note: 'Gambles on a Dropshot whenever the hitter has 3 power or more, or 5 with held dice.',
    counter: 'Save up that much, and spend only what you earn beyond it.',
  },
  goat: {
    note: 'None. She plays the best stroke that the coach can find, every time.',
    counter: 'Make no mistakes, save power for the big points, and keep coming back.',
  },
}
