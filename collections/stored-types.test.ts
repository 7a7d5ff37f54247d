import config from '@payload-config'
import { expect, test } from 'vitest'
import { declaredFields } from '@/lib/cms/declared-fields'

/** The same names as `DateName` in src/lib/db/stored.ts. */
const DATE_NAME = /^at$|(At|Until|Expiration)$/

test('date fields, and no others, have the names by which the stored types know a date', async () => {
  const fields = (await config).collections.flatMap((collection) =>
    declaredFields(collection).map(({ field }) => ({ slug: collection.slug, ...field })),
  )
  expect(fields.filter(({ type }) => type === 'date').length).toBeGreaterThan(20)
  const misnamed = fields.filter(({ name, type }) => DATE_NAME.test(name) !== (type === 'date'))
  expect(misnamed.map(({ slug, name }) => `${slug}.${name}`)).toEqual([])
})
