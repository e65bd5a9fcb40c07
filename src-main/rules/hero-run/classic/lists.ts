// Seeds and dates pick from these by place, so they never change: new content does not go here.

export const CLASSIC_VILLAINS = [
  'cinder',
  'brine',
  'mould',
  'gilt',
  'squall',
  'snap',
  'tusk',
  'wisp',
] as const
export const CLASSIC_REWARDS = ['dice', 'black', 'space', 'health'] as const
export const DAILY_HEROES = [
  'bramble',
  'pip',
  'ember',
  'marlow',
  'sorrel',
  'bea',
  'nox',
  'tock',
] as const
