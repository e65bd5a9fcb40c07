import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'vue/compiler-sfc'

const ROOT = join(import.meta.dirname, '..')

const components = new Map(
  readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.vue'))
    .map((file) => [file, parse(readFileSync(join(ROOT, file), 'utf8')).descriptor]),
)

/** The components for which `title` is a heading. On anything else it becomes a tooltip. */
const HEADED = [...components]
  .filter(([, { scriptSetup }]) => /defineProps<\{[^]*\btitle\??:/.test(scriptSetup?.content ?? ''))
  .map(([file]) => basename(file, '.vue'))

function tooltipsIn({ tag, props = [], children = [] }: any) {
  const titled = props.some(({ name, arg }) => (name === 'bind' ? arg?.content : name) === 'title')
  const own = tag === 'title' || (titled && !HEADED.includes(tag))
  return [...(own ? [tag] : []), ...children.flatMap(tooltipsIn)]
}

test('a finger cannot raise a tooltip, so only an icon button has one, which holding it also tells', () => {
  const found = [...components].flatMap(([file, { template }]) =>
    tooltipsIn(template!.ast).map((tag) => `${basename(file)}: ${tag}`),
  )
  expect(found).toEqual(['AppButton.vue: component'])
})
