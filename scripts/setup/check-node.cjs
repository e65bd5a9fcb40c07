// Loaded ahead of every script, which an old Node could not even parse. So it uses nothing new.

// The range is Vite's, and `engines` in package.json repeats it.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Dice Club needs Node 20.19 or a later 20, or else 22.12 or later. This is Node ${process.versions.node}: get a newer one from https://nodejs.org, then try again.`,
  )
  process.exit(1)
}
