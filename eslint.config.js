import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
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
    files: ['src-renderer/**'],
    languageOptions: {
      globals: globals.browser,
      parserOptions: { parser: ts.parser, extraFileExtensions: ['.vue'] },
    },
    rules: {
      ...forbid(['**/src-main/**', ...PLATFORM], 'The renderer has only the bridge.'),
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src-shared/**'],
    ignores: TESTS,
    rules: forbid(['**/src-*/**', 'vue', ...PLATFORM], 'Shared code runs in every process.'),
  },
  {
    files: ['src-main/rules/**'],
    ignores: TESTS,
    rules: {
      ...forbid(
        ['**/store/*', '**/play/*', '**/ipc/*', '**/shell/*', ...PLATFORM],
        'Rules are pure.',
      ),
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
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
)
