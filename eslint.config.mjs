import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const config = ['@payload-config', '**/payload.config*']
const scripts = ['**/scripts/**']
const wiring = ['@/app/**', '**/admin-views/**', '**/collections/**', '**/globals/**']
const features = ['@/features/**', '**/features/**']

/** Imports go one way: wiring, then features, then providers and ui, then lib. */
const layer = (files, forbidden) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group: forbidden, message: 'See "Layers" in docs/architecture.md.' }] },
    ],
  },
})

export default tseslint.config(
  {
    ignores: [
      '.next',
      '.data',
      '.cache',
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
  layer(['src/**', 'collections/**', 'globals/**', 'admin-views/**'], scripts),
  layer(['src/features/**'], [...scripts, ...config, ...wiring]),
  layer(['src/providers/**', 'src/ui/**'], [...scripts, ...config, ...wiring, ...features]),
  layer(
    ['src/lib/**', 'src/migrations/**'],
    [...scripts, ...config, ...wiring, ...features, '@/ui/**', '@/providers/**'],
  ),
)
