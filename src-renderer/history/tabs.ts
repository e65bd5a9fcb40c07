export const HISTORY_TABS = [
  { to: '/history', name: 'Games' },
  { to: '/history/log', name: 'Club log' },
  { to: '/history/dice', name: 'Fair dice' },
]
