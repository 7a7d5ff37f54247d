import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const here = (file: string) => fileURLToPath(new URL(file, import.meta.url))

/** These files run the product in the test's process, which they share. */
const SHOP = 'tests/integration/shop/**/*.test.ts'

/** These change the product's modules or indexes, so each has its own process. */
const ALONE = 'tests/integration/shop/**/*.alone.test.ts'

const withSite = {
  // The files share one site and its database.
  fileParallelism: false,
  sequence: { groupOrder: 1 },
  testTimeout: 60_000,
  hookTimeout: 60_000,
}

export default defineConfig({
  resolve: { alias: { '@': here('src'), '@payload-config': here('payload.config.ts') } },
  test: {
    expect: { requireAssertions: true },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,scripts,collections,globals,admin-views}/**/*.test.{ts,tsx}'],
        },
      },
      {
        extends: true,
        test: {
          ...withSite,
          name: 'integration',
          include: ['tests/integration/**/*.test.ts'],
          exclude: [SHOP],
        },
      },
      {
        extends: true,
        test: { ...withSite, name: 'shop', include: [SHOP], exclude: [ALONE], isolate: false },
      },
      { extends: true, test: { ...withSite, name: 'shop-alone', include: [ALONE] } },
    ],
  },
})
