import type { CollectionConfig, Field } from 'payload'
import { tieVisit } from '@/features/analytics/tie-visit'
import { subscriberFileEndpoints } from '@/features/contacts/subscriber-files/endpoints'
import { rememberDeletion } from '@/features/contacts/subscribers/deletion'
import { subscriberActionEndpoints } from '@/features/contacts/subscribers/staff-endpoints'
import { guardAddress } from '@/features/contacts/subscribers/staff-rules'
import {
  rewordErrorMessage,
  rewordSuccessMessage,
} from '@/features/contacts/subscribers/staff-wording'
import { MAX_TAG_LENGTH, MAX_TAGS, tidyTags } from '@/features/contacts/subscribers/tags'
import {
  addressStatusFields,
  recheckChangedAddress,
} from '@/features/platform/address-check/stored-status'
import { keepAddressesLinked } from '@/features/platform/addresses/find-person'
import {
  formerAddressesField,
  noteFormerAddress,
} from '@/features/platform/addresses/former-addresses'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { dayAndTime, demoField, emailField, uiField, unlisted } from '@/lib/cms/fields'
import { personal } from '@/lib/cms/privacy'
import { asText, cell } from '@/lib/cms/record-page'

// Whether someone gets the newsletter is theirs to decide, so staff cannot edit these.
const notEditable = { create: nobody, update: nobody }

// The side panel shows these fields as text. They are still columns and filters in the list.
const inPanel = { condition: () => false }

const moment = (name: string): Field =>
  personal({
    name,
    type: 'date',
    access: notEditable,
    admin: { ...inPanel, date: dayAndTime },
  })

export const Subscribers: CollectionConfig = {
  slug: 'subscribers',
  access: collectionAccess({ read: staff, write: staff }),
  defaultSort: '-createdAt',
  disableDuplicate: true,
  // A live site counts without its demo records, and with this need not read each record.
  indexes: [{ fields: ['isDemo', 'status'] }],
  admin: {
    description: 'The newsletter list. Announcements go to confirmed subscribers only.',
    baseFilter: () => countedWhere('subscribers'),
    useAsTitle: 'email',
    defaultColumns: ['email', 'name', 'status', 'verificationStatus', 'source', 'createdAt'],
    listSearchableFields: ['email', 'name', 'city', 'country'],
    components: { beforeListTable: ['/admin-views/subscribers/list-summary#ListSummary'] },
  },
  hooks: {
    beforeChange: [guardAddress, recheckChangedAddress, noteFormerAddress],
    afterChange: [tieVisit],
    beforeDelete: [rememberDeletion, keepAddressesLinked],
    afterOperation: [rewordSuccessMessage],
    afterError: [rewordErrorMessage],
  },
  endpoints: [...subscriberActionEndpoints, ...subscriberFileEndpoints],
  fields: [
    {
      ...emailField({ required: true }),
      unique: true,
      admin: {
        description: 'A new or changed address must be confirmed before it gets announcements.',
      },
    },
    personal({ name: 'name', type: 'text', maxLength: 200, admin: cell('Optional') }),
    {
      type: 'row',
      fields: [
        personal({ name: 'city', type: 'text', maxLength: 200 }),
        personal({ name: 'country', type: 'text', maxLength: 200 }),
      ],
    },
    personal({
      name: 'source',
      type: 'text',
      defaultValue: 'Admin Panel',
      maxLength: 200,
      admin: { description: 'Where the address came from.' },
    }),
    personal({
      name: 'laterSources',
      label: 'Also signed up through',
      type: 'text',
      hasMany: true,
      access: notEditable,
      admin: inPanel,
    }),
    // The id of the download that their confirmation link gives.
    personal({ name: 'awaitedDownload', type: 'text', access: notEditable, admin: unlisted }),
    personal({
      name: 'tags',
      type: 'text',
      hasMany: true,
      index: true,
      maxLength: MAX_TAG_LENGTH,
      maxRows: MAX_TAGS,
      hooks: { beforeValidate: [({ value }) => (Array.isArray(value) ? tidyTags(value) : value)] },
      admin: {
        // Payload's bulk edit would replace each subscriber's tags.
        disableBulkEdit: true,
        description: 'Optional. Type a tag and press Enter. An announcement can go to one tag.',
      },
    }),
    personal({
      name: 'status',
      type: 'select',
      required: true,
      defaultValue: 'pending',
      index: true,
      access: notEditable,
      admin: { hidden: true, ...cell('Badge') },
      options: [
        { value: 'pending', label: 'Awaiting confirmation' },
        { value: 'confirmed', label: 'Confirmed' },
        { value: 'unsubscribed', label: 'Unsubscribed' },
      ],
    }),
    uiField('actions', '/admin-views/subscribers/subscriber-actions#SubscriberActions', 'sidebar'),
    ...[...addressStatusFields, demoField].map(asText),
    formerAddressesField,
    personal({
      name: 'confirmedBy',
      type: 'select',
      access: notEditable,
      admin: inPanel,
      options: [
        { value: 'link', label: 'Following our link' },
        { value: 'import', label: 'Imported as opted in' },
      ],
    }),
    ...['confirmationSentAt', 'confirmedAt', 'optedInAt', 'unsubscribedAt'].map(moment),
    personal({
      name: 'unsubscribedBy',
      type: 'select',
      access: notEditable,
      admin: inPanel,
      options: [
        { value: 'link', label: 'Following our link' },
        { value: 'staff', label: 'Asking staff' },
        { value: 'import', label: 'An imported file' },
      ],
    }),
  ],
}
