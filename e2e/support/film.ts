import { writeFileSync } from 'node:fs'
import UPNG from 'upng-js'

const LEAST_GAP_MS = 70
const COLOURS = 256

/** Records the page while `act` runs, as an animated PNG at the speed that it was seen. */
export async function film({ page }, path, act) {
  const session = await page.context().newCDPSession(page)
  const frames = []
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const at = 1000 * metadata.timestamp
    if (at - (frames.at(-1)?.at ?? 0) >= LEAST_GAP_MS) frames.push({ at, data })
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {})
  })
  await session.send('Page.startScreencast', { format: 'png' })
  await act()
  await session.detach()

  const images = frames.map(({ data }) => UPNG.decode(Buffer.from(data, 'base64')))
  const pixels = images.map((image) => UPNG.toRGBA8(image)[0])
  const delays = frames.map(({ at }, index) =>
    Math.round((frames[index + 1]?.at ?? at + 1500) - at),
  )
  const [{ width, height }] = images
  writeFileSync(path, Buffer.from(UPNG.encode(pixels, width, height, COLOURS, delays)))
}
