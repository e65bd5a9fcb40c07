/** The page's least size. With its frame, the window then fits a work area of 910 by 480. */
export const LEAST = { width: 890, height: 416 }
const USUAL = { width: 1280, height: 800 }
/** Room for a title bar and a menu bar, which the system adds to the page's height. */
const FRAME = 64
/** Room for its borders at the sides. */
const SIDES = 16
/** Room for a desktop's bars, where the system does not say how much they take. */
const PANELS = 48
/** How much of the title bar must be on a screen for the window to be dragged. */
const GRIP = 120

export interface Area {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** The window's corner and the page's size, as they were when last neither maximized nor full. */
export interface Place extends Area {
  readonly maximized: boolean
  readonly fullScreen: boolean
}

/** Checked by hand, because the window opens before the schema library is loaded. */
export function placeIn(note: unknown): Place | undefined {
  const { x, y, width, height, maximized, fullScreen } = Object(note) as Place
  return [x, y, width, height].every(Number.isSafeInteger)
    ? { x, y, width, height, maximized: maximized === true, fullScreen: fullScreen === true }
    : undefined
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most))

function holds(screen: Area, { x, y, width }: Area): boolean {
  const shared = Math.min(x + width, screen.x + screen.width) - Math.max(x, screen.x)
  return shared >= GRIP && y >= screen.y - FRAME && y < screen.y + screen.height - FRAME
}

/**
 * Whether a new window should be maximized. Wayland keeps its panels secret, so only the system can
 * fit a window to a screen that has no room to spare.
 */
export const isCramped = ({ width, height }: Area) =>
  width < USUAL.width + SIDES || height < USUAL.height + FRAME + PANELS

/** Where to open: as before if that is still on a screen, or else centred on the first. */
export function placeOn(screens: readonly [Area, ...Area[]], before?: Area) {
  const own = before && screens.find((screen) => holds(screen, before))
  const screen = own ?? screens[0]
  const width = clamp((before ?? USUAL).width, LEAST.width, screen.width - SIDES)
  const height = clamp((before ?? USUAL).height, LEAST.height, screen.height - FRAME)
  if (!own) return { width, height }
  return { width, height, x: before.x, y: Math.max(before.y, own.y) }
}
