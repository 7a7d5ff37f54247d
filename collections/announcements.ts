import type { Access, CollectionConfig, Field } from 'payload'
import { textEditor } from '@/features/catalog/content/fields'
import { cardBlocks } from '@/features/marketing/announcements/card-blocks'
import { announcementEndpoints } from '@/features/marketing/announcements/endpoints'
import { EVERYONE, GROUP } from '@/features/marketing/announcements/groups'
import { dropRecipients } from '@/features/marketing/announcements/recipients'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { dayAndTime, uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const staffWhile =
  (status: { equals: string } | { not_equals: string }): Access =>
  (caller) =>
    staff(caller) && { status }

const bySendingOnly = { create: nobody, update: nobody }

/** So that a duplicate of a sent announcement starts afresh. */
const unsent = {
  status: 'draft',
  startedAt: null,
  total: null,
  html: null,
  text: null,
  lastSubscriber: null,
}

const kept = (name: string): Field => ({
  name,
  type: 'textarea',
  hidden: true,
  maxLength: 1e6,
  access: bySendingOnly,
})

export const Announcements: CollectionConfig = {
  slug: 'announcements',
  custom: noPersonalData,
  access: {
    ...collectionAccess({ read: staff, write: staff }),
    update: staffWhile({ equals: 'draft' }),
    delete: staffWhile({ not_equals: 'sending' }),
  },
  defaultSort: '-createdAt',
  admin: {
    description:
      'A mail to your confirmed subscribers, or to a group of them. Save it to preview, test and send it.',
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'status', 'total', 'startedAt'],
    components: { beforeListTable: ['/admin-views/mail/mail-notice#MailNotice'] },
  },
  hooks: {
    beforeChange: [
      ({ data, operation }) => (operation === 'create' ? { ...data, ...unsent } : data),
    ],
    afterDelete: [({ id, req }) => dropRecipients(req, id)],
  },
  endpoints: announcementEndpoints,
  fields: [
    {
      name: 'subject',
      type: 'text',
      required: true,
      maxLength: 150,
      admin: { description: 'Also the mail’s heading.' },
    },
    {
      name: 'body',
      type: 'richText',
      required: true,
      editor: textEditor(cardBlocks, { inMail: true }),
      admin: { description: 'Type / and choose a card to show a tour, an article or a download.' },
    },
    uiField('preview', '/admin-views/announcements/announcement-preview#AnnouncementPreview'),
    uiField('mailNotice', '/admin-views/mail/mail-notice#MailNotice', 'sidebar'),
    {
      name: 'group',
      label: 'Send to',
      type: 'text',
      defaultValue: EVERYONE,
      validate: (group: string | null | undefined) =>
        GROUP.test(group ?? '') || 'Choose whom to send it to.',
      admin: {
        position: 'sidebar',
        disableListColumn: true,
        disableListFilter: true,
        disableBulkEdit: true,
        components: { Field: '/admin-views/announcements/group-field#GroupField' },
      },
    },
    uiField('sending', '/admin-views/announcements/sending-panel#SendingPanel', 'sidebar'),
    {
      name: 'status',
      type: 'select',
      required: true,
      defaultValue: 'draft',
      index: true,
      access: bySendingOnly,
      admin: { condition: () => false },
      options: [
        { value: 'draft', label: 'Draft' },
        { value: 'sending', label: 'Sending' },
        { value: 'sent', label: 'Sent' },
        { value: 'stopped', label: 'Stopped' },
      ],
    },
    {
      name: 'total',
      label: 'Recipients',
      type: 'number',
      access: bySendingOnly,
      admin: { condition: () => false },
    },
    {
      name: 'startedAt',
      label: 'Sent on',
      type: 'date',
      access: bySendingOnly,
      admin: { position: 'sidebar', date: dayAndTime, condition: ({ startedAt }) => startedAt },
    },
    ...['html', 'text', 'lastSubscriber'].map(kept),
  ],
}
