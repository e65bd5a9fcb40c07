import { useMemoize } from '@vueuse/core'

// The pictures are drawn as part of the page. As an image or by its address, each would be fetched
// and given a document of its own, which costs several times the time and memory.
const FILES = import.meta.glob<string>('./**/*.svg', {
  eager: true,
  import: 'default',
  query: '?raw',
})

/** A file in this folder without its ending, perhaps with a mood or a group: `heroes/pip#hurt`. */
export type PictureName = string

export const hasPicture = (name: PictureName) => `./${name}.svg` in FILES

function rootOf(file: string): Element {
  const template = document.createElement('template')
  template.innerHTML = FILES[`./${file}.svg`]!.replaceAll(/>\s+</g, '><')
  return template.content.firstElementChild!
}

/** A mood is the character's body, under the face that follows the mood's `<view>`. */
function partsOf(root: Element, id?: string): Element[] {
  const all = [...root.children]
  const firstMood = all.findIndex(({ tagName }) => tagName === 'view')
  if (!id) return firstMood < 0 ? all : all.slice(0, firstMood)
  const part = root.querySelector(`#${id}`)
  if (part?.tagName !== 'view') return part ? [part] : []
  return [...part.nextElementSibling!.children].map((each) =>
    each.matches('[href="#body"]') ? root.querySelector('#body')! : each,
  )
}

const FRAME = new Set(['xmlns', 'viewBox', 'preserveAspectRatio'])

export const drawingOf = useMemoize((name: PictureName) => {
  const [file, id] = name.split('#')
  const root = rootOf(file!)
  const viewBox = root.getAttribute('viewBox')!
  const [, , width, height] = viewBox.split(' ')
  const paints = [...root.attributes]
    .filter(({ name }) => !FRAME.has(name))
    .map(({ name, value }) => `${name}="${value}"`)
  const parts = partsOf(root, id).map(({ outerHTML }) => outerHTML)
  return {
    viewBox,
    ratio: `${width} / ${height}`,
    /** With room to spare, a figure stands on the floor of its box. */
    fit: root.getAttribute('preserveAspectRatio') ?? 'xMidYMax',
    markup: `<g ${paints.join(' ')}>${parts.join('')}</g>`,
  }
})

/** Files share ids such as `body`, and one picture may be on the page twice. */
export const withOwnIds = (markup: string, prefix: string) =>
  markup.replaceAll(/ id="|href="#|url\(#/g, `$&${prefix}-`)
