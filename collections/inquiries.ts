import type { CollectionConfig, Field } from 'payload'
import { originField } from '@/features/analytics/origin'
import { tieVisit } from '@/features/analytics/tie-visit'
import { createInquiryEndpoint } from '@/features/contacts/inquiries/endpoints'
import { repliesField } from '@/features/contacts/inquiries/replies-field'
import { replyEndpoint } from '@/features/contacts/inquiries/staff-endpoints'
import { inquiryExportEndpoint } from '@/features/office/reports/endpoints'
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
import { startQuoteEndpoint } from '@/features/trips/quotes/endpoints'
import { deleteQuotesOfInquiry, readdressQuotes } from '@/features/trips/quotes/follow'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { demoField, emailField, uiField } from '@/lib/cms/fields'
import { keptForReports, notPersonal, personal } from '@/lib/cms/privacy'
import { asText, cell, corrections } from '@/lib/cms/record-page'

const details: Field[] = [
  personal({ name: 'name', type: 'text', required: true, maxLength: 200 }),
  {
    type: 'row',
    fields: [
      { ...emailField(), admin: cell('Optional') },
      personal({
        name: 'phone',
        type: 'text',
        admin: cell('Optional'),
        validate: (
          phone: string | null | undefined,
          { siblingData }: { siblingData: { email?: string } },
        ) => Boolean(phone || siblingData.email) || 'Enter an email address or a phone number.',
      }),
    ],
  },
  personal({ name: 'message', type: 'textarea', admin: { rows: 8 } }),
  {
    type: 'row',
    fields: [
      keptForReports({
        name: 'tour',
        type: 'relationship',
        relationTo: 'tours',
        index: true,
        admin: {
          ...cell('Optional'),
          allowCreate: false,
          description: 'Empty for a general question.',
        },
      }),
      keptForReports({
        name: 'source',
        type: 'text',
        defaultValue: 'Phone',
        maxLength: 200,
        admin: { description: 'The form that it came from, or how it reached you.' },
      }),
    ],
  },
  {
    type: 'row',
    fields: [
      personal({ name: 'city', type: 'text' }),
      keptForReports({ name: 'country', type: 'text' }),
    ],
  },
]

export const Inquiries: CollectionConfig = {
  slug: 'inquiries',
  access: collectionAccess({ read: staff, write: staff }),
  defaultSort: '-createdAt',
  disableDuplicate: true,
  admin: {
    description: 'Every message from the site’s forms. Use “Create New” for one taken by phone.',
    baseFilter: () => countedWhere('inquiries'),
    useAsTitle: 'name',
    defaultColumns: ['name', 'email', 'status', 'tour', 'source', 'createdAt'],
    listSearchableFields: ['name', 'email', 'phone', 'message'],
  },
  hooks: {
    beforeChange: [recheckChangedAddress, noteFormerAddress],
    afterChange: [tieVisit, readdressQuotes],
    beforeDelete: [keepAddressesLinked, deleteQuotesOfInquiry],
  },
  endpoints: [createInquiryEndpoint, inquiryExportEndpoint, replyEndpoint, startQuoteEndpoint],
  fields: [
    uiField('overview', '/admin-views/inquiries/overview#InquiryOverview'),
    corrections(details),
    repliesField,
    notPersonal({
      name: 'status',
      type: 'select',
      required: true,
      defaultValue: 'new',
      index: true,
      options: [
        { value: 'new', label: 'New' },
        { value: 'replied', label: 'Replied' },
        { value: 'won', label: 'Won' },
        { value: 'lost', label: 'Lost' },
      ],
      admin: {
        position: 'sidebar',
        isClearable: false,
        ...cell('Badge'),
        description: 'A reply or a quote marks it as replied, and a confirmed booking as won.',
      },
    }),
    personal({
      name: 'notes',
      type: 'textarea',
      admin: {
        position: 'sidebar',
        rows: 6,
        description: 'For staff only: what was said, and what comes next.',
      },
    }),
    ...[
      // The tour as the visitor named it.
      personal({ name: 'tourInterest', type: 'text' }),
      ...addressStatusFields,
      originField,
      keptForReports(demoField),
    ].map(asText),
    formerAddressesField,
    // The unique index stops two simultaneous copies of a message from both being stored.
    personal({
      name: 'fingerprint',
      type: 'text',
      unique: true,
      hidden: true,
      access: { create: nobody, update: nobody },
    }),
  ],
}
