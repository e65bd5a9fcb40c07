import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import importX from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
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
const MAIN_LAYERS = [
  'shell',
  'cli',
  'ipc',
  'club/backups',
  'club/records',
  'club/events',
  'club/play',
  'store',
  'files',
  'threads',
  'rules',
].map((layer) => `src-main/${layer}`)

const border = (target, from, message) => ({ target, from, message })

const BORDERS = [
  ...MAIN_LAYERS.slice(1).map((layer, index) =>
    border(layer, MAIN_LAYERS.slice(0, index + 1), 'Imports point down the layers.'),
  ),
  border(
    MAIN_LAYERS.slice(MAIN_LAYERS.indexOf('src-main/store')),
    'src-main/club',
    'Imports point down the layers.',
  ),
  {
    ...border(
      ['src-renderer/ui', 'src-renderer/faces', 'src-renderer/art'],
      'src-renderer',
      'Parts know no feature.',
    ),
    except: ['./ui', './faces', './art', './app/bridge.ts', './app/format.ts', './app/notices.ts'],
  },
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
      'import-x/extensions': ['.ts', '.vue'],
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'] },
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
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
