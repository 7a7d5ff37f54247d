import type { ArrayField } from 'payload'
import { filesField } from '@/features/platform/files/field'
import { nobody } from '@/lib/cms/access'
import { unlisted } from '@/lib/cms/fields'
import { notPersonal, personal, sensitive } from '@/lib/cms/privacy'

/** Kept here too, because mail is deleted after two years. */
export const repliesField = personal({
  name: 'replies',
  type: 'array',
  access: { create: nobody, update: nobody },
  admin: unlisted,
  fields: [
    personal({ name: 'to', type: 'text', required: true }),
    personal({ name: 'subject', type: 'text', required: true }),
    sensitive({ name: 'body', type: 'textarea', required: true }, 'mail'),
    personal(filesField({ name: 'files', hasMany: true })),
    notPersonal({ name: 'at', type: 'date', required: true }),
    notPersonal({ name: 'by', type: 'text' }),
    // The id of its mail.
    notPersonal({ name: 'message', type: 'text' }),
    notPersonal({ name: 'key', type: 'text' }),
  ],
} satisfies ArrayField)
