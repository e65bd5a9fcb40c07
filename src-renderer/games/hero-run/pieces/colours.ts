import type { DieColour, DieRoll } from '#shared/hero-run/types'

/**
 * Each colour has a symbol, drawn on a 20-unit square, and a lightness of its own, so that dice
 * can be told apart without seeing colour at all.
 */
export const PAINTS: Record<
  DieColour,
  { name: string; paint: string; mark: string; symbol: string }
> = {
  red: { name: 'Red', paint: '#c9302c', mark: '#fff', symbol: 'M10 1 20 18H0z' },
  blue: {
    name: 'Blue',
    paint: '#8fd0ff',
    mark: '#1c2420',
    symbol: 'M10 1a9 9 0 100 18 9 9 0 000-18z',
  },
  green: { name: 'Green', paint: '#2fa866', mark: '#10180f', symbol: 'M2 2h16v16H2z' },
  yellow: { name: 'Yellow', paint: '#ffdd40', mark: '#1c2420', symbol: 'M10-1 21 10 10 21-1 10z' },
  black: {
    name: 'Black',
    paint: '#2c2a38',
    mark: '#fff',
    symbol: 'M10-1l3.4 7 7.6 1-5.5 5.4L16.8 20 10 16.4 3.2 20l1.3-7.6L-1 7l7.6-1z',
  },
}

export const faceName = ({ colour, value }: DieRoll) => `${colour} ${value}`
