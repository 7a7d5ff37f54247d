import type { CollectionConfig, Field, NumberField } from 'payload'
import { checkCost } from '@/features/office/books/check-cost'
import { costBases, MAX_COST_CENTS } from '@/features/office/books/cost-rules'
import { markPaidEndpoint } from '@/features/office/books/endpoints'
import { isRate, RATE_HINT } from '@/features/office/books/rates'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { collectionAccess, hiddenBelow, owners } from '@/lib/cms/access'
import { dayField, demoField, optionsOf } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

type Basics = { name: string; label: string; description: string; required?: boolean }

const isForeign = ({ currency }: { currency?: unknown }) =>
  String(currency).trim().toUpperCase() !== 'EUR'

/** Hundredths of the cost's own currency. */
const amountField = ({ description, ...field }: Basics): NumberField => ({
  ...field,
  type: 'number',
  validate: (value: unknown) => {
    if (value == null) return !field.required || 'This field is required.'
    const valid = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_COST_CENTS
    return valid || 'Enter an amount below 10,000,000,000, such as 1450 or 1450.50.'
  },
  admin: {
    description,
    components: {
      Field: { path: '/admin-views/fields/euro-field#EuroField', clientProps: { sign: '' } },
      Cell: '/admin-views/books/cells#AmountCell',
    },
  },
})

const rateField = ({ description, ...field }: Basics): NumberField => ({
  ...field,
  type: 'number',
  validate: (value: unknown) => value == null || isRate(value) || RATE_HINT,
  admin: {
    description,
    condition: isForeign,
    components: { Field: '/admin-views/books/rate-field#RateField' },
  },
})

/** A copy is a new plan, without the bill or its days. */
const notCopied = (field: Field) =>
  ({ ...field, hooks: { beforeDuplicate: [() => null] } }) as Field

export const Costs: CollectionConfig = {
  slug: 'costs',
  custom: noPersonalData,
  access: collectionAccess({ read: owners, write: owners }),
  defaultSort: '-createdAt',
  admin: {
    hidden: hiddenBelow('owner'),
    description: 'What you pay suppliers for each departure. Only owners see this.',
    baseFilter: () => countedWhere('costs'),
    useAsTitle: 'name',
    defaultColumns: [
      'name',
      'supplier',
      'departure',
      'plannedCents',
      'actualCents',
      'currency',
      'dueDate',
      'paidDate',
    ],
    listSearchableFields: ['name', 'supplier'],
  },
  hooks: { beforeChange: [checkCost] },
  endpoints: [markPaidEndpoint],
  fields: [
    {
      type: 'row',
      fields: [
        { name: 'name', label: 'For what', type: 'text', required: true, maxLength: 100 },
        { name: 'supplier', type: 'text', required: true, maxLength: 100 },
      ],
    },
    {
      name: 'departure',
      type: 'relationship',
      relationTo: 'departures',
      required: true,
      index: true,
      admin: { allowCreate: false, allowEdit: false },
    },
    {
      type: 'row',
      fields: [
        {
          name: 'per',
          label: 'Kind',
          type: 'select',
          required: true,
          defaultValue: 'departure',
          options: optionsOf(costBases),
          admin: { width: '50%', isClearable: false },
        },
        {
          name: 'currency',
          type: 'text',
          required: true,
          defaultValue: 'EUR',
          admin: { width: '50%', description: 'Three letters, such as EUR, GEL or MDL.' },
        },
      ],
    },
    {
      type: 'row',
      fields: [
        amountField({
          name: 'plannedCents',
          label: 'Planned',
          required: true,
          description: 'In that currency. For a cost for each traveller, the amount for one.',
        }),
        rateField({
          name: 'rate',
          label: 'Rate',
          description: 'How much of that currency one euro buys, such as 2.95.',
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        amountField({
          name: 'actualCents',
          label: 'Actual',
          description: 'The whole bill, for all travellers. It replaces the plan in the margin.',
        }),
        rateField({
          name: 'actualRate',
          label: 'Actual rate',
          description: 'The rate that you paid. If empty, the planned rate.',
        }),
      ].map(notCopied),
    },
    {
      type: 'row',
      fields: [
        dayField({
          name: 'dueDate',
          label: 'Due on',
          description: 'Today lists it from 14 days before, until it is paid.',
        }),
        dayField({ name: 'paidDate', label: 'Paid on' }),
      ].map(notCopied),
    },
    demoField,
  ],
}
