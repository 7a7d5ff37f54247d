import type { CollectionConfig } from 'payload'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { keepUsesTaken } from '@/features/sales/bookings/keep-supplies'
import { checkCode } from '@/features/sales/discounts/check-code'
import { plainCode } from '@/features/sales/discounts/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { dayField, euroField, uiField, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

// No page prints a code, but a booking form asks for one only while there is one to use.
export const DiscountCodes = shownOnSite<CollectionConfig>({
  slug: 'discount-codes',
  labels: { singular: 'Discount code', plural: 'Discount codes' },
  custom: noPersonalData,
  access: collectionAccess({ read: staff, write: staff }),
  admin: {
    description: 'A code lowers the price of the seats at checkout.',
    useAsTitle: 'code',
    defaultColumns: ['code', 'percent', 'amountCents', 'maxUses', 'lastDay'],
  },
  hooks: {
    beforeChange: [checkCode, keepUsesTaken],
    beforeDelete: [
      refuseWhileInUse('code', 'To end it, give it a last day in the past.', [
        { collection: 'bookings', field: 'discountCode', one: 'booking' },
      ]),
    ],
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
        dayField({ name: 'firstDay', label: 'First day' }),
        dayField({ name: 'lastDay', label: 'Last day' }),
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
    uiField('uses', '/admin-views/selling/code-uses#CodeUses', 'sidebar'),
    { name: 'lockCount', type: 'number', hidden: true, access: { create: nobody, update: nobody } },
  ],
})
