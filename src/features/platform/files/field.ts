import type { RelationshipField } from 'payload'
import { z } from 'zod'
import { unlisted } from '@/lib/cms/fields'
import { isId } from '@/lib/cms/relation'
import { MAX_ATTACHMENTS } from './limits'

type Options = { name: string; label?: string; hasMany?: boolean }

/** A file is kept for as long as such a field names it. Call `claimFiles` when you set one. */
export const filesField = (options: Options) =>
  ({
    ...options,
    type: 'relationship',
    relationTo: 'files',
    index: true,
    admin: unlisted,
  }) as RelationshipField

const NOT_IDS = 'The attachments must be a list of the ids of uploaded files.'

/** For the body of a call that sends a mail. */
export const attachmentIds = z
  .array(z.string(NOT_IDS).refine(isId, NOT_IDS), NOT_IDS)
  .max(MAX_ATTACHMENTS, `A mail can have ${MAX_ATTACHMENTS} attachments at most.`)
  .default([])
