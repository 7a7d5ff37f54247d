import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import tseslint from 'typescript-eslint'
import { layout } from './scripts/lint/layout.mjs'

export default tseslint.config(
  {
    ignores: [
      '.next',
      '.data',
      '.cache',
      '.upgrade',
      'test-results',
      'playwright-report',
      'next-env.d.ts',
      'src/payload-types.ts',
      '**/importMap.js',
    ],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['**/*.tsx', '**/use-*.ts'], ...reactHooks.configs.flat.recommended },
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['public/sw.js'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['{src,scripts,collections,globals,admin-views}/**/*.{ts,tsx,mjs}', 'payload.config.ts'],
    ignores: ['**/*.test.{ts,tsx}'],
    plugins: { layout },
    rules: { 'layout/levels': 'error', 'layout/no-cycles': 'error' },
  },
  {
    files: ['{src,collections,globals,admin-views}/**/*.{ts,tsx,mjs}'],
    ignores: ['**/*.test.{ts,tsx}', '**/*.test-d.ts', 'src/migrations/**'],
    rules: { 'layout/raw-writes': 'error' },
  },
)
