interface Frame {
  readonly url: string
  readonly parent: unknown
}

/** Only the top frame of the app's own page may use the bridge. */
export function isOwnPage(frame: Frame | null, pageUrl: string): boolean {
  const sender = frame && frame.parent === null ? URL.parse(frame.url) : null
  const page = new URL(pageUrl)
  // `origin` would not do: it is "null" for every address with a custom scheme.
  return sender?.protocol === page.protocol && sender.host === page.host
}
