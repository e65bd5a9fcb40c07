import type { Look } from '#shared/looks'
import type { RivalId } from '#shared/tennis/tour'
import { answers } from './habits'
import type { Rival } from './rival'

/** In the order in which they are met. After a change, check it with the measure `tennis-tour`. */
export const RIVALS: Readonly<Record<RivalId, Rival>> = {
  tortoise: {
    name: 'Old Mossback',
    billing: 'Club champion, a century ago',
    court: 'The Allotment',
    shirt: 'orange',
    style: 'touch-player',
    level: 'rookie',
    partner: 'chameleon',
    habit: answers(({ like }) => like === 'topspin' && 'slice', { careless: true }),
    greeting: 'Mind the cabbages. We shall begin when I reach the baseline.',
    gossip: 'He learned the game before Topspin was invented, and does not hold with it.',
    notes: {
      habit: 'Meets a ball of 5 to 7 with an old-fashioned Slice (with held dice, off his lowest).',
      counter: 'Serve low and hit Topspin. It comes cheapest to a Baseliner.',
    },
    onWinning: [
      'No hurry, youngster. I shall be here all century.',
      'I beat your grandmother with that very shot.',
      'Have a radish. It takes the sting out.',
    ],
    onLosing: [
      'Over already? I had only just warmed up.',
      'Spin! In my day the ball minded its own business.',
      'Well played. Try the hothouse next, if you can see anyone in it.',
    ],
  },
  chameleon: {
    name: 'Ditto',
    billing: 'Plays just like you, only later',
    court: 'The Hothouse',
    shirt: 'yellow',
    style: 'baseliner',
    level: 'pro',
    partner: 'tortoise',
    habit: answers(({ like }) => like),
    greeting: 'Ooh, is that how you hold the racket? That is how I hold it too. Now.',
    gossip: 'Nobody has ever seen Ditto think of a shot.',
    notes: {
      habit: 'Copies the ball that comes: Straight for Straight, Dropshot for Dropshot.',
      counter: 'Serve 10, best as a Big Server. It looks like a Dropshot, and the copy needs 20.',
    },
    onWinning: [
      'I won? Which one was I?',
      'You taught me everything I know. Just now, in fact.',
      'Good game! Sorry, were you about to say that?',
    ],
    onLosing: [
      'But I did everything you did!',
      'I had one eye on the ball. The other saw a moth.',
      'I shall now go the colour of the fence.',
    ],
  },
  rooster: {
    name: 'Rocco Doodle',
    billing: 'His own biggest fan',
    court: 'Sunrise Farm',
    shirt: 'blue',
    style: 'big-server',
    level: 'regular',
    partner: 'chameleon',
    habit: answers(({ like }) => like === 'straight' && 'dropshot', { careless: true }),
    greeting: 'The sun gets up to watch me play. You may as well watch too.',
    gossip: 'Give him an easy ball and he looks at the crowd instead.',
    notes: {
      habit: 'Meets a Straight with a no-look Dropshot (with held dice, off his lowest).',
      counter: 'Feed him Straights, and let him show off.',
    },
    onWinning: [
      'Did everyone see that? I can do it again.',
      'I shall be crowing about this at five tomorrow.',
      'Autographs are by the barn.',
    ],
    onLosing: [
      'The sun was in my eyes. I put it there, but still.',
      'Nobody tell the hens.',
      'You won the match. I won the highlights.',
    ],
  },
  llama: {
    name: 'Doña Dolores',
    billing: 'Has seen better',
    court: 'Cloud Terrace',
    shirt: 'teal',
    style: 'slicer',
    level: 'pro',
    partner: 'rooster',
    habit: answers(({ like }) => like === 'dropshot' && 'dropshot', { careless: true }),
    greeting: 'You climbed all this way? In those shoes?',
    gossip: 'It is in her contract that she does not run.',
    notes: {
      habit:
        'Will not chase a ball of 10. She waves a Dropshot at it (with held dice, off her lowest).',
      counter: 'Hit Dropshots, best as a Touch Player. Her answer needs 20.',
    },
    onWinning: [
      'Was that the match? I took it for the warm-up.',
      'Darling, you were almost there. Geographically.',
      'Somebody show them the way down.',
    ],
    onLosing: [
      'I was not beaten. I lost interest.',
      'Running. How very sea level of you.',
      'Adequate. Do not quote me.',
    ],
  },
  rhino: {
    name: 'Brunhilda Boom',
    billing: 'Goes through three nets a week',
    court: 'The Quarry',
    shirt: 'orange',
    style: 'big-server',
    level: 'pro',
    partner: 'llama',
    habit: answers(({ like }) => like === 'slice' && 'dropshot', { careless: true }),
    greeting: 'This was a hill before I practised my serve on it.',
    gossip: 'Nothing rattles her, except a ball that skids.',
    notes: {
      habit:
        'Sees red at a ball of 8 or 9, and charges in for a Dropshot (with held dice, off her lowest).',
      counter: 'Serve 8 and hit Slice, best as a Slicer. Her answer needs 18.',
    },
    onWinning: ['Hit ball. Ball gone. Good.', 'You may keep the crater.', 'That was my soft one.'],
    onLosing: [
      'Net was too high. Net will be spoken to.',
      'Hmph. Next time I hit it harder.',
      'I am not cross. This is just my face.',
    ],
  },
  peacock: {
    name: 'Sir Percival',
    billing: 'Never a feather out of place',
    court: 'The Mirror Garden',
    shirt: 'pink',
    style: 'slicer',
    level: 'pro',
    partner: 'rhino',
    habit: answers(({ pressed }) => pressed && 'dropshot', { careless: true }),
    greeting: 'Do stand a little to the left. You are in my reflection.',
    gossip: 'He would sooner lose a point than be seen under pressure.',
    notes: {
      habit:
        'Shrugs off a pressed ball with a Dropshot and no Calm (with held dice, off his lowest).',
      counter: 'Spend your power on Press, with a shot that will go in.',
    },
    onWinning: [
      'I would shake hands, but they have just been done.',
      'All eyes were on me. I brought a hundred of my own.',
      'You made a charming background.',
    ],
    onLosing: [
      'Ruffled? I am not ruffled. It is a new look.',
      'The score is such a vulgar way to judge a match.',
      'The portrait will show me winning.',
    ],
  },
  shark: {
    name: 'Finn Fairplay',
    billing: 'Swears he has never played before',
    court: 'The Midnight Pier',
    shirt: 'red',
    style: 'baseliner',
    level: 'champion',
    partner: 'peacock',
    habit: answers(({ theirPower, held }) => theirPower >= (held ? 5 : 3) && 'dropshot', {
      calms: true,
    }),
    greeting: 'Tennis, is it? Which end do I hold? Shall we make it interesting?',
    gossip: 'He never slips, until he smells a fortune across the net.',
    notes: {
      habit: 'Gambles on a Dropshot whenever the hitter has 3 power or more, or 5 with held dice.',
      counter: 'Save up that much, and spend only what you earn beyond it.',
    },
    onWinning: [
      'Beginner’s luck, pal. Four hundred times running.',
      'So close! Double or nothing?',
      'No hard feelings. Nice racket. I’ll take it.',
    ],
    onLosing: [
      'Hold on. Did you just hustle me?',
      'I let you win. It’s a very long con.',
      'Go on up the mountain, pal. I’ve got money on you.',
    ],
  },
  goat: {
    name: 'The G.O.A.T.',
    billing: 'Greatest of all time',
    court: 'The Summit',
    shirt: 'yellow',
    style: 'baseliner',
    level: 'champion',
    partner: 'shark',
    greeting: 'Seven have told me about you. Come, the dice are the same up here.',
    gossip: 'No habit and no weakness. But even she has to roll.',
    notes: {
      habit: 'None. She plays the best stroke that the coach can find, every time.',
      counter: 'Make no mistakes, save power for the big points, and keep coming back.',
    },
    onWinning: [
      'The mountain will be here tomorrow. So shall I.',
      'You are nearer than the score says.',
      'I lost here often, once. Again?',
    ],
    onLosing: [
      'At last. Take the laurel: I was about to eat it.',
      'There is nothing above this but sky. Enjoy the view.',
      'I played perfectly, and you won. What a fine game this is.',
    ],
  },
}

export const TOUR = Object.keys(RIVALS) as readonly RivalId[]

export const lookOf = (id: RivalId): Look<RivalId> => ({ face: id, shirt: RIVALS[id].shirt })
