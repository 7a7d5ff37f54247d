import type { CollectionBeforeChangeHook, CollectionConfig } from 'payload'
import { PLACEHOLDER_HINT, placeholderProblem } from '@/features/contacts/inquiries/placeholders'
import { claimAttachments } from '@/features/platform/files/claim-files'
import { filesField } from '@/features/platform/files/field'
import { collectionAccess, staff } from '@/lib/cms/access'
import { noPersonalData } from '@/lib/cms/privacy'
import { idOf } from '@/lib/cms/relation'
import type { SavedAnswer } from '@/payload-types'

function checkText(text: unknown, maxLength: number) {
  const typed = typeof text === 'string' ? text : ''
  if (typed.length > maxLength) return `This can have ${maxLength} characters at most.`
  return placeholderProblem(typed) ?? true
}

const keepAttachments: CollectionBeforeChangeHook<SavedAnswer> = async ({ data, req }) => {
  await claimAttachments(
    req,
    (data.attachments ?? []).flatMap((file) => idOf(file) ?? []),
  )
  return data
}

export const SavedAnswers: CollectionConfig = {
  slug: 'saved-answers',
  labels: { singular: 'Saved answer', plural: 'Saved answers' },
  custom: noPersonalData,
  access: collectionAccess({ read: staff, write: staff }),
  defaultSort: 'title',
  admin: {
    description: 'Texts that you often reply with. Choose one on an inquiry, and edit it there.',
    useAsTitle: 'title',
    defaultColumns: ['title', 'subject', 'updatedAt'],
    listSearchableFields: ['title', 'subject', 'body'],
  },
  hooks: { beforeChange: [keepAttachments] },
  fields: [
    {
      name: 'title',
      type: 'text',
      required: true,
      maxLength: 120,
      admin: { description: 'Only staff see it.' },
    },
    {
      name: 'subject',
      type: 'text',
      validate: (text: unknown) => checkText(text, 200),
      admin: { description: 'If empty, the reply keeps its own.' },
    },
    {
      name: 'body',
      label: 'Text',
      type: 'textarea',
      required: true,
      validate: (text: unknown) => (text ? checkText(text, 10_000) : 'This field is required.'),
      admin: { rows: 12, description: PLACEHOLDER_HINT },
    },
    {
      ...filesField({ name: 'attachments', hasMany: true }),
      admin: {
        disableListColumn: true,
        disableListFilter: true,
        disableBulkEdit: true,
        components: { Field: '/admin-views/inquiries/attachments-field#AttachmentsField' },
      },
    },
  ],
}
