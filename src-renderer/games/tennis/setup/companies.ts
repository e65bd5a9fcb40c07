/** How many people a match can be for. */
export const COMPANIES = [
  { value: 1, name: 'Alone', note: 'v the computer' },
  { value: 2, name: 'Two', note: 'singles' },
  { value: 4, name: 'Four', note: 'doubles' },
] as const
