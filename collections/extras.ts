import type { CollectionConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { checkExtra } from '@/features/catalog/extras/check-extra'
import { keepExtrasTaken, keepExtraWhileTaken } from '@/features/sales/bookings/keep-supplies'
import { collectionAccess, staff } from '@/lib/cms/access'
import { euroField, optionsOf, tickCell, uiField, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const Extras = shownOnSite<CollectionConfig>({
  slug: 'extras',
  custom: noPersonalData,
  access: collectionAccess({ read: staff, write: staff }),
  admin: {
    description: 'What travellers can add to a booking, such as an extra night or a transfer.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'tour', 'departure', 'priceCents', 'stock', 'onSale'],
  },
  hooks: { beforeChange: [checkExtra, keepExtrasTaken], beforeDelete: [keepExtraWhileTaken] },
  fields: [
    { name: 'name', type: 'text', required: true, maxLength: 100 },
    { name: 'description', type: 'textarea', maxLength: 500 },
    {
      type: 'row',
      fields: [
        {
          name: 'tour',
          type: 'relationship',
          relationTo: 'tours',
          index: true,
          admin: { description: 'It is offered on all departures of this tour.' },
        },
        {
          name: 'departure',
          type: 'relationship',
          relationTo: 'departures',
          index: true,
          admin: { description: 'Or only on this one.' },
        },
      ],
    },
    {
      type: 'row',
      fields: [
        euroField({ name: 'priceCents', label: 'Price', required: true }),
        {
          name: 'per',
          label: 'For each',
          type: 'select',
          required: true,
          defaultValue: 'traveller',
          options: optionsOf({ traveller: 'Traveller', booking: 'Booking' }),
        },
        wholeNumberField({
          name: 'stock',
          label: 'Stock',
          min: 0,
          max: 500,
          description: 'How many each departure has. If empty, there is no limit.',
        }),
      ],
    },
    {
      name: 'onSale',
      label: 'On sale',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        position: 'sidebar',
        ...tickCell,
        description: 'If unticked, only staff can add it to a booking.',
      },
    },
    uiField('taken', '/admin-views/selling/extra-taken#ExtraTaken'),
  ],
})
