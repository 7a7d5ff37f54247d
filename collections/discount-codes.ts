import type { CollectionConfig } from 'payload'
import { plainCode } from '@/features/sales/discounts/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { dayField, euroField, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const DiscountCodes: CollectionConfig = {
  slug: 'discount-codes',
  custom: noPersonalData,
  access: collectionAccess({ read: staff, write: staff }),
  admin: {
    group: 'Sales',
    description: 'A code lowers the price of the seats at checkout.',
    useAsTitle: 'code',
    defaultColumns: ['code', 'percent', 'amountCents', 'maxUses', 'validUntil'],
  },
  fields: [
    {
      name: 'code',
      type: 'text',
      required: true,
      unique: true,
      maxLength: 40,
      hooks: {
        beforeValidate: [({ value }) => (typeof value === 'string' ? plainCode(value) : value)],
      },
      admin: { description: 'Visitors can type it in small or capital letters.' },
    },
    {
      type: 'row',
      fields: [
        wholeNumberField({ name: 'percent', label: 'Per cent off', min: 1, max: 100 }),
        euroField({
          name: 'amountCents',
          label: 'Or an amount off',
          min: 1,
          description: 'Once for the whole booking.',
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        dayField({ name: 'validFrom', label: 'First day' }),
        dayField({ name: 'validUntil', label: 'Last day' }),
        wholeNumberField({
          name: 'maxUses',
          label: 'Uses',
          min: 1,
          max: 100_000,
          description: 'How many bookings can have it. If empty, there is no limit.',
        }),
      ],
    },
    {
      name: 'tours',
      type: 'relationship',
      relationTo: 'tours',
      hasMany: true,
      admin: { description: 'If empty, it is for all tours.' },
    },
    { name: 'lockCount', type: 'number', hidden: true, access: { create: nobody, update: nobody } },
  ],
}
