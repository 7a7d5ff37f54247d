import type { CollectionConfig, UIField } from 'payload'
import { mailedText } from '@/features/catalog/content/fields'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { departurePath } from '@/features/catalog/departures/addresses'
import { completeDeparture } from '@/features/catalog/departures/complete-departure'
import { keepTourOnceChosen } from '@/features/catalog/departures/keep-tour'
import { inPeriod } from '@/features/catalog/departures/list-periods'
import { DEFAULT_TIME_ZONE } from '@/features/catalog/departures/rules'
import {
  dropSeatMap,
  keepSeatsTaken,
  updateSaleTerms,
} from '@/features/catalog/departures/sale-terms'
import { copyDeparturesEndpoint } from '@/features/office/seasons/endpoints'
import { followNewDates, shiftDeadline } from '@/features/sales/amendments/change-dates'
import { cancelDepartureEndpoint } from '@/features/sales/amendments/endpoints'
import { sendLinksEndpoint } from '@/features/sales/booking-files/endpoints'
import { manifestEndpoint } from '@/features/sales/bookings/manifest'
import { removeDocumentsOf } from '@/features/trips/documents/remove-documents'
import { remindEndpoint } from '@/features/trips/owing/remind'
import { arrivalsEndpoint } from '@/features/trips/arrivals/endpoints'
import { guideLinkEndpoints } from '@/features/trips/guide-link/endpoints'
import { dropGuideLink, keepExpiredLinkDead } from '@/features/trips/guide-link/follow-departure'
import { roomEndpoints } from '@/features/trips/rooms/endpoints'
import { dropBeds } from '@/features/trips/rooms/store'
import { departureMessageEndpoint } from '@/features/trips/messages/endpoints'
import { isTimeZone, readTime } from '@/lib/base/time-zone'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import {
  dayField,
  demoField,
  euroField,
  sampleField,
  tickCell,
  unlisted,
  wholeNumberField,
} from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const column = (name: string, label: string, cell: string): UIField => ({
  name,
  label,
  type: 'ui',
  admin: {
    disableBulkEdit: true,
    components: { Cell: `/admin-views/departures/list-cells#${cell}` },
  },
})

/** The page's head says it in words. The list can still filter by it. */
const inTheHead = { condition: () => false, disableBulkEdit: true }

export const Departures = shownOnSite<CollectionConfig>({
  slug: 'departures',
  custom: noPersonalData,
  access: collectionAccess({ read: staff, write: staff }),
  defaultSort: '-startDate',
  admin: {
    description: 'One dated run of a tour. The site takes its dates, prices and seats from here.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'sold', 'state', 'priceCents'],
    listSearchableFields: ['name', 'startDate'],
    baseFilter: inPeriod,
    pagination: { defaultLimit: 25 },
    formatDocURL: ({ doc }) => departurePath(String(doc.id)),
    components: {
      views: {
        list: { Component: '/admin-views/departures/list#DepartureList' },
        edit: { root: { Component: '/admin-views/departures/form#DepartureForm' } },
      },
    },
  },
  hooks: {
    beforeChange: [keepTourOnceChosen, shiftDeadline, completeDeparture, keepSeatsTaken],
    afterChange: [updateSaleTerms, followNewDates, keepExpiredLinkDead],
    beforeDelete: [
      refuseWhileInUse('departure', 'To take it off the site, mark it as unlisted.', [
        { collection: 'bookings', field: 'departure', one: 'booking' },
        { collection: 'extras', field: 'departure', one: 'extra' },
        { collection: 'costs', field: 'departure', one: 'cost', isOwnersOnly: true },
        {
          collection: 'waiting-list',
          field: 'departure',
          one: 'waiting party',
          many: 'waiting parties',
        },
      ]),
    ],
    afterDelete: [dropSeatMap, removeDocumentsOf('departure'), dropBeds, dropGuideLink],
  },
  endpoints: [
    copyDeparturesEndpoint,
    manifestEndpoint,
    cancelDepartureEndpoint,
    sendLinksEndpoint,
    remindEndpoint,
    arrivalsEndpoint,
    ...roomEndpoints,
    ...guideLinkEndpoints,
    departureMessageEndpoint,
  ],
  fields: [
    { name: 'name', label: 'Departure', type: 'text', admin: inTheHead },
    column('sold', 'Seats sold', 'SoldCell'),
    column('state', 'State', 'StateCell'),
    { ...demoField, admin: inTheHead },
    { name: 'tour', type: 'relationship', relationTo: 'tours', required: true, index: true },
    {
      type: 'row',
      fields: [
        dayField({
          name: 'startDate',
          label: 'First day',
          required: true,
          description:
            'Changing the dates moves the deadlines, and asks each booker to accept them or to leave with a full refund.',
        }),
        { ...dayField({ name: 'endDate', label: 'Last day', required: true }), index: true },
        {
          name: 'startTime',
          label: 'Start time',
          type: 'text',
          hooks: { beforeValidate: [({ value }) => readTime(value) ?? value] },
          validate: (value: string | null | undefined) =>
            !value || Boolean(readTime(value)) || 'Enter a time such as 09:30.',
          admin: {
            condition: ({ startDate, endDate }) => startDate && startDate === endDate,
            description: 'Local time, such as 09:30.',
          },
        },
      ],
    },
    {
      type: 'row',
      fields: [
        wholeNumberField({
          name: 'capacity',
          label: 'Seats',
          required: true,
          min: 1,
          max: 500,
          description: 'The largest group that you take.',
        }),
        wholeNumberField({
          name: 'minimumGroup',
          label: 'Minimum group',
          min: 1,
          max: 500,
          description: 'Shown as “4-8 participants”.',
        }),
        wholeNumberField({
          name: 'minimumGroupDays',
          label: 'Decide by (days before)',
          min: 1,
          max: 365,
          description:
            'When you cancel at the latest if too few have booked. It is at least 20 days for a trip of over six days, and 7 for a shorter one.',
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        euroField({
          name: 'priceCents',
          label: 'Price',
          required: true,
          min: 100,
          description: 'For one person.',
        }),
        euroField({
          name: 'bookingFeeCents',
          label: 'Booking fee',
          min: 100,
          description: 'If empty, the policy’s share of the price.',
        }),
        euroField({
          name: 'singleSupplementCents',
          label: 'Single supplement',
          description: 'If empty, single rooms are not offered.',
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        euroField({
          name: 'earlyPriceCents',
          label: 'Early price',
          min: 100,
          description: 'For one person who books early. If empty, there is none.',
        }),
        dayField({
          name: 'earlyLastDay',
          label: 'Last day of the early price',
          description: 'In the departure’s time zone.',
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        dayField({
          name: 'bookingDeadline',
          label: 'Booking deadline',
          description:
            'Sales end at 00:00 on this day in the departure’s time zone, and the page counts down to it. If empty, they end on the first day.',
        }),
        {
          name: 'timeZone',
          type: 'text',
          defaultValue: DEFAULT_TIME_ZONE,
          validate: (value: string | null | undefined) =>
            !value || isTimeZone(value) || 'Enter a time zone such as Europe/Lisbon or Asia/Tokyo.',
          admin: {
            description: 'Where the tour starts. Type a city or a country to search.',
            components: { Field: '/admin-views/fields/time-zone-field#TimeZoneField' },
          },
        },
      ],
    },
    {
      name: 'policy',
      type: 'relationship',
      relationTo: 'policies',
      admin: { position: 'sidebar', description: 'If empty, the default policy.' },
    },
    {
      name: 'fullyBooked',
      label: 'Mark as fully booked',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        position: 'sidebar',
        ...tickCell,
        description: 'Offers the waiting list, whatever seats are left.',
      },
    },
    {
      name: 'unlisted',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        position: 'sidebar',
        ...tickCell,
        description: 'The site does not show it: for a private group, or until it is ready.',
      },
    },
    {
      type: 'collapsible',
      label: 'For booked travellers',
      admin: {
        description:
          'Each is mailed in its time and shown on the private page. While one is empty, its mail waits.',
      },
      fields: [
        mailedText(
          'guide',
          'Preparation guide',
          'What to pack and to know. Mailed 2 weeks before.',
        ),
        {
          name: 'coordinator',
          type: 'textarea',
          admin: { description: 'A name and a phone number. Mailed 1 week before.' },
        },
        {
          name: 'meetingPoint',
          type: 'textarea',
          admin: { description: 'Where and when. Mailed at noon, 2 days before.' },
        },
      ],
    },
    {
      name: 'cancelledAt',
      type: 'date',
      access: { create: nobody, update: nobody },
      hooks: { beforeDuplicate: [() => null] },
      admin: inTheHead,
    },
    {
      name: 'copiedFrom',
      type: 'text',
      access: { create: nobody, update: nobody },
      hooks: { beforeDuplicate: [() => null] },
      admin: unlisted,
    },
    sampleField('Untick once this departure will really run.', 'sidebar'),
  ],
})
