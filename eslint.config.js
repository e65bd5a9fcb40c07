import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import importX from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { readdirSync } from 'node:fs'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const PLATFORM = [
  'electron',
  'electron/*',
  'better-sqlite3',
  'node:*',
  ...builtinModules.map((name) => `/${name}`),
]
const TESTS = ['**/*.test.*', '**/testing/**', 'e2e/**']

/** Top first: a layer imports only from those after it. */
const LAYERS = {
  'src-main': 'shell cli ipc club store files threads rules',
  'src-main/club': 'store-thread.ts backups records tour events play context.ts',
  'src-renderer':
    'main.ts app home history events club games play settings backups trophies faces page services ui art',
}

const border = (target, from, message) => ({ target, from, message })

function bordersWithin([folder, order]) {
  const names = order.split(' ')
  const unplaced = readdirSync(new URL(folder, import.meta.url), { withFileTypes: true }).find(
    (entry) => entry.isDirectory() && entry.name !== 'testing' && !names.includes(entry.name),
  )
  if (unplaced) throw new Error(`Give ${folder}/${unplaced.name} a place in LAYERS.`)
  const layers = names.map((name) => `${folder}/${name}`)
  return layers
    .slice(1)
    .map((layer, index) =>
      border(layer, layers.slice(0, index + 1), 'Imports point down the layers.'),
    )
}

const BORDERS = [
  ...Object.entries(LAYERS).flatMap(bordersWithin),
  border('src-main', ['src-renderer', 'src-preload'], 'The processes share only src-shared.'),
  border(['src-renderer', 'src-preload'], 'src-main', 'The processes share only src-shared.'),
  border(
    'src-shared',
    ['src-main', 'src-preload', 'src-renderer'],
    'Shared code runs in every process.',
  ),
]

const forbid = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
})

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['src-*/**'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'tsconfig.base.json' })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones: BORDERS }],
    },
  },
  {
    files: ['src-renderer/**'],
    languageOptions: {
      globals: globals.browser,
      parserOptions: { parser: ts.parser, extraFileExtensions: ['.vue'] },
    },
    rules: {
      ...forbid(PLATFORM, 'The renderer has only the bridge.'),
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    // Their markup is made from the files in art/ alone, never from anything a player gave.
    files: ['src-renderer/art/ArtPicture.vue', 'src-renderer/faces/FaceDrawing.vue'],
    rules: { 'vue/no-v-html': 'off' },
  },
  {
    files: ['src-shared/**'],
    ignores: TESTS,
    rules: forbid(['vue', ...PLATFORM], 'Shared code runs in every process.'),
  },
  {
    files: ['src-main/rules/**'],
    ignores: TESTS,
    rules: {
      ...forbid(PLATFORM, 'Rules are pure.'),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Rules draw from seeded dice.' },
        { object: 'Date', property: 'now', message: 'Rules are told the time.' },
        { object: 'performance', property: 'now', message: 'A search stops on a count.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Rules are told the time.',
        },
      ],
    },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      'no-restricted-imports': 'off',
    },
  },
)
