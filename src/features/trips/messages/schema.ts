import { z } from 'zod'
import { attachmentIds } from '@/features/platform/files/field'
import { controls } from '@/features/sales/bookings/schema'
import { optionalDay, requiredLine, requiredText } from '@/lib/base/input'
import { isId } from '@/lib/cms/relation'

export const draftSchema = controls.omit({ mail: true }).extend({
  subject: requiredLine('The subject', 200),
  body: requiredText('The message', 10_000),
  attachments: attachmentIds,
  sendOn: optionalDay('The day to send it'),
  laterBookers: z.boolean('laterBookers must be true or false.').nullish(),
})

export type Draft = z.output<typeof draftSchema>

const CHOOSE = 'Choose from 1 to 500 bookings, as a list of their ids.'

export const departureDraftSchema = draftSchema.extend({
  bookings: z
    .array(z.string(CHOOSE).refine(isId, CHOOSE), CHOOSE)
    .min(1, CHOOSE)
    .max(500, CHOOSE)
    .nullish(),
})

export const laterBookersSchema = z.object({
  laterBookers: z.boolean('laterBookers must be true or false.'),
})
