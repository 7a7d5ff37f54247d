import type { CollectionConfig, Field } from 'payload'
import { tieVisit } from '@/features/analytics/tie-visit'
import { keepAddressesLinked } from '@/features/platform/addresses/find-person'
import {
  formerAddressesField,
  noteFormerAddress,
} from '@/features/platform/addresses/former-addresses'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { waitingListEndpoints } from '@/features/sales/waiting-list/endpoints'
import { leaveSeatMap } from '@/features/sales/waiting-list/offers'
import { partyStates } from '@/features/sales/waiting-list/parties'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { emailField, modeField, optionsOf, uiField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { asText, cell, corrections } from '@/lib/cms/record-page'

/** The queue itself is in the departure's seat map, so the form must not change these. */
const queued: Field[] = [
  notPersonal({
    name: 'departure',
    type: 'relationship',
    relationTo: 'departures',
    required: true,
    index: true,
  }),
  notPersonal({
    name: 'groupSize',
    label: 'Travellers',
    type: 'number',
    required: true,
    admin: cell('Travellers'),
  }),
  notPersonal({
    name: 'status',
    type: 'select',
    required: true,
    index: true,
    options: optionsOf(partyStates),
    admin: cell('Badge'),
  }),
  notPersonal({ name: 'offerUntil', label: 'Offer until', type: 'date', admin: cell('Optional') }),
  { ...modeField, admin: {} },
  notPersonal({ name: 'offeredAt', type: 'date', admin: unlisted }),
  // The offer's mail has not been sent, so `offerUntil` does not apply yet.
  notPersonal({ name: 'offerUnseen', type: 'checkbox', admin: unlisted }),
  // An unconfirmed entry that only staff can put on the list, and whether its link was followed.
  notPersonal({ name: 'needsStaff', type: 'checkbox', admin: unlisted }),
  notPersonal({ name: 'addressConfirmed', type: 'checkbox', admin: unlisted }),
  // Another size that was asked for, when no mail could ask the party to confirm it.
  notPersonal({ name: 'askedSize', type: 'number', admin: unlisted }),
  personal({ name: 'visitor', type: 'text', hidden: true }),
]

export const WaitingList: CollectionConfig = {
  slug: 'waiting-list',
  labels: { singular: 'Waiting party', plural: 'Waiting list' },
  typescript: { interface: 'WaitingParty' },
  access: { ...collectionAccess({ read: staff, write: staff }), create: nobody },
  defaultSort: 'createdAt',
  disableDuplicate: true,
  admin: {
    description:
      'In the order in which they joined. A visitor has a place once they confirm their address. Freed seats are offered by themselves, unless the departure is marked as fully booked. Delete an entry to take it off the list.',
    baseFilter: () => countedWhere('waiting-list'),
    useAsTitle: 'name',
    defaultColumns: ['name', 'departure', 'groupSize', 'status', 'offerUntil', 'createdAt'],
    listSearchableFields: ['name', 'email'],
  },
  hooks: {
    beforeChange: [noteFormerAddress],
    afterChange: [tieVisit],
    beforeDelete: [
      keepAddressesLinked,
      async ({ id, req }) =>
        leaveSeatMap(
          req,
          await req.payload.findByID({ collection: 'waiting-list', id, depth: 0, req }),
        ),
    ],
  },
  endpoints: waitingListEndpoints,
  fields: [
    uiField('overview', '/admin-views/waiting-list/overview#WaitingOverview'),
    corrections([
      personal({ name: 'name', type: 'text', required: true }),
      {
        type: 'row',
        fields: [emailField({ required: true }), personal({ name: 'phone', type: 'text' })],
      },
      personal({ name: 'message', type: 'textarea' }),
    ]),
    ...queued.map((field) => asText({ ...field, access: { update: nobody } } as Field)),
    formerAddressesField,
  ],
}
