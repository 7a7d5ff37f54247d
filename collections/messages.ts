import type { Access, CollectionConfig } from 'payload'
import { resendEndpoints } from '@/features/office/stale-mail/endpoints'
import { filesField } from '@/features/platform/files/field'
import { mailKinds } from '@/features/platform/mail/catalogue'
import { messageEndpoints } from '@/features/platform/mail/endpoints'
import { hidePasswordLink } from '@/features/platform/users/password-link'
import { hideReviewLink } from '@/features/trips/reviews/link'
import { collectionAccess, nobody, owners, staff } from '@/lib/cms/access'
import { unlisted } from '@/lib/cms/fields'
import { notPersonal, personal, sensitive } from '@/lib/cms/privacy'
import { cell, pageInsteadOfForm } from '@/lib/cms/record-page'

/** Mail about an account is for owners, who manage the accounts. */
const read: Access = (caller) =>
  owners(caller) || (staff(caller) && { kind: { not_equals: 'account' } })

export const Messages: CollectionConfig = {
  slug: 'messages',
  labels: { singular: 'Mail', plural: 'Outgoing mail' },
  access: { ...collectionAccess({ read: staff, write: nobody }), read },
  defaultSort: '-createdAt',
  lockDocuments: false,
  indexes: [{ fields: ['status', 'bulk', 'nextAttemptAt'] }],
  admin: {
    description: 'Every mail that the site sends, and what became of it.',
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'to', 'status', 'error', 'createdAt'],
    listSearchableFields: ['subject', 'to'],
    components: {
      ...pageInsteadOfForm('/admin-views/mail/message-view#MessageView'),
      beforeListTable: [
        '/admin-views/mail/mail-notice#MailNotice',
        '/admin-views/mail/failed-mail#FailedMail',
      ],
    },
  },
  endpoints: [...messageEndpoints, ...resendEndpoints],
  hooks: { afterRead: [hidePasswordLink, hideReviewLink] },
  fields: [
    personal({ name: 'subject', type: 'text', required: true }),
    personal({ name: 'to', type: 'text', required: true, index: true }),
    personal({ name: 'replyTo', type: 'text' }),
    sensitive(
      {
        name: 'text',
        label: 'Plain text',
        type: 'textarea',
        required: true,
        maxLength: 1e6,
      },
      'mail',
    ),
    sensitive(
      {
        name: 'html',
        type: 'textarea',
        required: true,
        maxLength: 1e6,
        admin: unlisted,
      },
      'mail',
    ),
    notPersonal({
      name: 'status',
      type: 'select',
      required: true,
      admin: cell('Badge'),
      options: [
        { value: 'queued', label: 'Queued' },
        { value: 'sent', label: 'Sent' },
        { value: 'failed', label: 'Failed' },
        { value: 'held', label: 'Waiting: mail was not set up' },
        { value: 'restored', label: 'Waiting: held after a restore' },
        { value: 'cancelled', label: 'Not sent: no longer wanted' },
      ],
    }),
    personal({ name: 'error', label: 'Problem', type: 'textarea', admin: cell('Optional') }),
    notPersonal({ name: 'kind', type: 'select', options: mailKinds, required: true }),
    notPersonal({ name: 'attempts', type: 'number', required: true }),
    notPersonal({ name: 'sentAt', type: 'date' }),
    notPersonal({ name: 'nextAttemptAt', type: 'date', required: true }),
    notPersonal({ name: 'messageId', label: 'Message-ID', type: 'text', required: true }),
    notPersonal({ name: 'queuedAt', type: 'date', required: true, admin: unlisted }),
    notPersonal({ name: 'pausedMs', type: 'number', admin: unlisted }),
    notPersonal({ name: 'isSending', type: 'checkbox', admin: unlisted }),
    // This message paused the queue, with an error that may concern only its recipient.
    notPersonal({ name: 'isSuspect', type: 'checkbox', admin: unlisted }),
    notPersonal({ name: 'bulk', type: 'checkbox', defaultValue: false, admin: unlisted }),
    sensitive({ name: 'unsubscribeUrl', type: 'text', admin: unlisted }, 'mail'),
    // The address of the visitor whom a mail to staff is about, so that an erasure finds it.
    personal({ name: 'about', type: 'text', index: true, admin: unlisted }),
    // The id of the record that caused the mail.
    notPersonal({
      name: 'cause',
      type: 'text',
      index: true,
      admin: { hidden: true, disableListColumn: true },
    }),
    {
      name: 'attachments',
      type: 'array',
      fields: [
        personal({ name: 'filename', type: 'text', required: true }),
        notPersonal({ name: 'contentType', type: 'text', required: true }),
        sensitive({ name: 'content', type: 'textarea', maxLength: 1e7, admin: unlisted }, 'mail'),
        personal(filesField({ name: 'file' })),
        notPersonal({ name: 'isPaper', type: 'checkbox', admin: unlisted }),
      ],
    },
  ],
}
