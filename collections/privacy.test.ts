import config from '@payload-config'
import { flattenAllFields, type Field } from 'payload'
import { expect, test } from 'vitest'
import { personalDataSources } from '@/features/office/privacy/person'
import { partsOfBookings } from '@/features/sales/bookings/erase-booking'
import { declaredFields, personalFields } from '@/lib/cms/declared-fields'
import { noPersonalData, notPersonal, personal } from '@/lib/cms/privacy'
import { rawCollections } from '@/lib/db/raw-collections'

const builtConfig = await config
const { collections, globals } = builtConfig

const ours = [...collections, ...globals].filter(({ slug }) => !slug.startsWith('payload-'))

/** Payload adds these to the accounts, and they go when an account is deleted. */
const SIGN_IN_FIELDS = /^users\.(resetPassword\w+|salt|hash|sessions\.\w+)$/

type Entity = Parameters<typeof declaredFields>[0] & { slug: string }

const undeclaredIn = (entities: Entity[]) =>
  entities
    .flatMap((entity) =>
      declaredFields(entity)
        .filter(({ privacy }) => !privacy)
        .map(({ path }) => `${entity.slug}.${path}`),
    )
    .filter((name) => !SIGN_IN_FIELDS.test(name))

const text = (name: string): Field => ({ name, type: 'text' })

function bookingsWith(...added: Field[]): Entity {
  const bookings = collections.find(({ slug }) => slug === 'bookings')
  const fields = [...(bookings?.fields ?? []), ...added]
  return { slug: 'bookings', flattenedFields: flattenAllFields({ fields }) }
}

test('every field says whether it is personal', () => {
  const advice = 'Wrap each in personal(), sensitive() or notPersonal(), from lib/cms/privacy'
  expect(undeclaredIn(ours), advice).toEqual([])
})

test('an undeclared field is named at any depth, whatever is declared around it', () => {
  const bookings = bookingsWith(
    text('top'),
    { type: 'row', fields: [{ type: 'collapsible', label: 'More', fields: [text('inRow')] }] },
    notPersonal({ name: 'group', type: 'group', fields: [text('inner')] }),
    personal({ name: 'rows', type: 'array', fields: [personal(text('known')), text('inner')] }),
    { type: 'tabs', tabs: [{ name: 'tab', fields: [text('inner')] }] },
    { name: 'parts', type: 'blocks', blocks: [{ slug: 'part', fields: [text('inner')] }] },
  )
  expect(undeclaredIn([bookings])).toEqual(
    ['top', 'inRow', 'group.inner', 'rows.inner', 'tab.inner', 'parts.inner'].map(
      (path) => `bookings.${path}`,
    ),
  )
})

test('a new collection must say something, and may say it once', () => {
  const guides = { slug: 'guides', flattenedFields: flattenAllFields({ fields: [text('name')] }) }
  expect(undeclaredIn([guides])).toEqual(['guides.name'])
  expect(undeclaredIn([{ ...guides, custom: noPersonalData }])).toEqual([])
})

test('an undeclared field counts as personal', () => {
  const paths = personalFields(bookingsWith(text('shoeSize'))).map(({ path }) => path)
  expect(paths).toContain('shoeSize')
  expect(paths).not.toContain('reference')
})

test('export and erasure reach every collection that holds personal data', () => {
  const reached: string[] = [
    ...Object.values(personalDataSources).map(({ collection }) => collection),
    ...partsOfBookings(builtConfig).map(({ slug }) => slug),
    // A file is exported with the record that names it, and deleted once none does.
    'files',
  ]
  const holding = [
    ...ours.filter((entity) => personalFields(entity).length).map(({ slug }) => slug),
    ...Object.entries(rawCollections).flatMap(([name, holds]) =>
      holds === 'personal' ? name : [],
    ),
  ]
  // Staff are not visitors: an owner deletes their account.
  const missed = holding.filter((name) => !reached.includes(name))
  expect(missed, 'Add a holder in office/privacy/person.ts').toEqual(['users'])
})
