import type { ArrayField, Condition, Field, TextField, Validate } from 'payload'
import { pageCollections } from '@/features/platform/page-registry/records'
import { linkTarget } from '@/lib/base/link-target'
import { openNewRows, optionsOf } from '@/lib/cms/fields'
import { fixedDestinations } from './destinations'

const MAX_LABEL = 60

const singleLinks = {
  ...fixedDestinations,
  record: 'A tour, page or article',
  address: 'An address that you type',
}

export const leadsTo =
  (...kinds: string[]): Condition =>
  (_, { to }) =>
    kinds.includes(to)

export const requiredFor =
  (kinds: string[], message: string): Validate =>
  (value, { siblingData }) =>
    !kinds.includes(siblingData.to) ||
    Boolean(typeof value === 'string' ? value.trim() : value) ||
    message

/** A field's own `validate` replaces Payload's check of its length. */
const labelField = (requiredBy: string[]): TextField => ({
  name: 'label',
  type: 'text',
  validate: ((value, options) =>
    value?.length > MAX_LABEL
      ? `Use ${MAX_LABEL} characters at most.`
      : requiredFor(requiredBy, 'Type the words that visitors see.')(value, options)) as Validate,
  admin: { condition: (_, { to }) => to !== 'none', description: 'If empty, the page’s title.' },
})

type Kinds = {
  /** What else it can be, besides a link to one page. */
  others?: Record<string, string>
  /** The others that have no label of their own. */
  unnamed?: string[]
  defaultValue?: string
}

/** Where something leads, and its words. */
export const linkFields = ({ others = {}, unnamed = [], defaultValue }: Kinds = {}): Field[] => [
  {
    type: 'row',
    fields: [
      {
        name: 'to',
        label: 'Leads to',
        type: 'select',
        required: true,
        defaultValue,
        options: optionsOf({ ...others, ...singleLinks }),
        admin: { isClearable: false },
      },
      labelField(['address', ...unnamed]),
    ],
  },
  {
    name: 'record',
    label: 'Tour, page or article',
    type: 'relationship',
    relationTo: pageCollections,
    validate: requiredFor(['record'], 'Choose one.'),
    admin: {
      condition: leadsTo('record'),
      allowCreate: false,
      description:
        'The link follows its address, and is left out while it is unpublished, unlisted or deleted.',
    },
  },
  {
    name: 'address',
    type: 'text',
    hooks: { beforeValidate: [({ value }) => linkTarget(value) ?? value] },
    validate: ((value, { siblingData }) =>
      siblingData.to !== 'address' ||
      Boolean(linkTarget(value)) ||
      'Enter an address such as www.example.org/page, name@example.org or +39 055 123456.') as Validate,
    admin: {
      condition: leadsTo('address'),
      description: 'Another site, which opens in a new tab, an email address or a phone number.',
    },
  },
]

/**
 * A default row would get a new id each time that it is read, and the first save would take that for
 * a colleague's change.
 */
export const defaultRows = (name: string, rows: object[]) =>
  rows.map((row, index) => ({ id: `${name}-${index + 1}`, ...row }))

type List = Kinds &
  Pick<ArrayField, 'label' | 'maxRows'> & {
    rows?: object[]
    description?: string
    condition?: Condition
    more?: Field[]
  }

export const linksField = (
  name: string,
  { label, maxRows = 20, rows, description, condition, more = [], ...kinds }: List = {},
): ArrayField => ({
  name,
  label,
  type: 'array',
  labels: { singular: 'Link', plural: 'Links' },
  maxRows,
  defaultValue: rows && defaultRows(name, rows),
  fields: [...linkFields(kinds), ...more],
  admin: {
    description,
    condition,
    initCollapsed: true,
    components: {
      ...openNewRows(),
      RowLabel: {
        path: '/admin-views/fields/link-label#LinkLabel',
        clientProps: { names: { ...singleLinks, ...kinds.others } },
      },
    },
  },
})
