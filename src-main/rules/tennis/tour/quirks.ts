import type { RivalId } from '#shared/tennis/tour'
import { answers } from './habits'
import type { Quirks } from './rival'

/** After a change, check it with the measure `tennis-tour`. Once released, a change is a new edition. */
export const QUIRKS: Readonly<Record<RivalId, Quirks>> = {
  tortoise: {
    habit: {
      strokes: answers(({ like }) => like === 'topspin' && 'slice', { careless: true }),
      note: 'Meets a ball of 5 to 7 with a Slice.',
      comment: 'Spin, and out comes the old Slice!',
      lines: [
        'Newfangled nonsense.',
        'This is how we did it in my day.',
        'Hold still, you wretched thing.',
        'A gentleman slices.',
      ],
    },
    tell: {
      strokes: answers(({ like }) => like === 'straight' && 'slice', { careless: true }),
      note: 'He slices a Straight too.',
      comment: 'Hurried, he trusts only the Slice!',
      lines: ['Do not rush me!', 'Is it too late to go indoors?', 'Oh, my poor shell.'],
    },
    counter: 'Serve low and hit Topspin, best as a Baseliner.',
  },
  chameleon: {
    habit: {
      strokes: answers(({ like, theirServe }) => theirServe && like, {
        calms: true,
        careless: 'if pressed',
      }),
      note: 'Copies every ball in a point that you serve.',
      comment: 'Ditto has to copy it!',
      lines: [
        'Ooh, I can do that one!',
        'Same again!',
        'Like this? Like this.',
        'I was just about to think of that.',
      ],
    },
    tell: {
      strokes: answers(({ like }) => like, { calms: true, careless: 'if pressed' }),
      note: 'Copies in every point.',
      comment: 'Rattled, Ditto copies everything!',
      lines: [
        'What would you do? Oh. That.',
        'I have gone all tartan.',
        'Quick, somebody have an idea!',
      ],
    },
    counter: 'Serve 10, best as a Big Server. With held dice, Press.',
  },
  rooster: {
    habit: {
      strokes: answers(({ like }) => like === 'straight' && 'dropshot', { careless: true }),
      note: 'Meets a Straight with a no-look Dropshot.',
      comment: 'An easy ball, and he cannot resist!',
      lines: [
        'This one is for the hens!',
        'No need to look.',
        'Get my good side!',
        'Watch this. Are you watching?',
      ],
    },
    tell: {
      strokes: answers(({ pressed }) => pressed && 'dropshot', { careless: true }),
      note: 'A pressed ball gets one too.',
      comment: 'In a flap, he plays to the crowd!',
      lines: [
        'Chicken? Who said chicken?',
        'I am not flapping. I am waving.',
        'Time for the big finish!',
      ],
    },
    counter: 'Feed him Straights, and let him show off.',
  },
  llama: {
    habit: {
      strokes: answers(({ like }) => like === 'dropshot' && 'dropshot', { calms: true }),
      note: 'Waves a Dropshot at a ball of 10.',
      comment: 'She will not run for that!',
      lines: [
        'I do not run.',
        'It may come to me.',
        'Over there? Absolutely not.',
        'Read my contract, darling.',
      ],
    },
    tell: {
      strokes: answers(({ like }) => like === 'straight' && 'dropshot', { careless: true }),
      note: 'A Straight gets one too.',
      comment: 'Cornered, she is too proud for a plain shot!',
      lines: ['A plain ball? For me?', 'I am this close to spitting.', 'Llamas do not perspire.'],
    },
    counter: 'Hit Dropshots, best as a Touch Player.',
  },
  rhino: {
    habit: {
      strokes: answers(({ like }) => like === 'slice' && 'dropshot', { careless: true }),
      note: 'Charges a ball of 8 or 9 with a Dropshot.',
      comment: 'It skids, and she sees red!',
      lines: [
        'CHARGE!',
        'Ball is sneaky. I hate sneaky.',
        'Stand still, ball!',
        'Brakes? What is brakes?',
      ],
    },
    tell: {
      strokes: answers(({ pressed }) => pressed && 'dropshot', { careless: true }),
      note: 'She charges a pressed ball too.',
      comment: 'Push her now, and she stampedes!',
      lines: ['Everything is red now.', 'No more thinking!', 'I am CALM!'],
    },
    counter: 'Serve 8 and hit Slice, best as a Slicer.',
  },
  peacock: {
    habit: {
      strokes: answers(({ pressed }) => pressed && 'dropshot', { careless: true }),
      note: 'Shrugs off a pressed ball with a Dropshot.',
      comment: 'Pressed, he must make it look easy!',
      lines: [
        'Pressure? I had not noticed.',
        'One does not hurry.',
        'Effortless. Do write that down.',
        'Mind the tail!',
      ],
    },
    tell: {
      strokes: answers(({ like }) => like === 'straight' && 'dropshot', { careless: true }),
      note: 'A Straight gets one too.',
      comment: 'Ruffled, he goes for the pretty shot!',
      lines: [
        'If I must fall, let it be beautifully.',
        'Is that a feather? Is it mine?',
        'Nobody look. No, do look.',
      ],
    },
    counter: 'Save your power for Press.',
  },
  shark: {
    habit: {
      strokes: answers(({ theirPower, held }) => theirPower >= (held ? 5 : 3) && 'dropshot', {
        calms: true,
      }),
      note: 'Bets on a Dropshot while you have 3 power (5 with held dice).',
      comment: 'He smells a fortune, and gambles!',
      lines: [
        'That’s a lot of power, pal. All in.',
        'I’m due. I can feel it.',
        'Just one more. Then I quit.',
        'Who’s counting? I’m counting.',
      ],
    },
    tell: {
      strokes: answers(({ theirPower, held }) => theirPower >= (held ? 4 : 2) && 'dropshot', {
        calms: true,
      }),
      note: 'One less is enough.',
      comment: 'Chasing his losses, he gambles on less!',
      lines: [
        'Double or nothing!',
        'I’ve got the pier riding on this.',
        'Sharks don’t sweat. That’s the sea.',
      ],
    },
    counter: 'Hoard that much.',
  },
  goat: {
    tell: {
      strokes: answers(
        ({ pressed, held, difficulty }) =>
          (pressed || (!held && [3, 6, 7, 9].includes(difficulty))) && 'dropshot',
        {
          careless: true,
        },
      ),
      note: 'Meets a pressed ball with a Dropshot, and with rolled dice a 3, 6, 7 or 9.',
      comment: 'Even she reaches for the perfect shot!',
      lines: [
        'Ah. So this is what nerves are.',
        'One for the legend, then.',
        'It is a long way down from here.',
      ],
    },
    counter: 'Stay close as a Baseliner, then Press.',
  },
}
