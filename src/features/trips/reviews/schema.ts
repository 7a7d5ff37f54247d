import { z } from 'zod'
import { optionalText, requiredLine, requiredText, tickBox, wholeNumber } from '@/lib/base/input'
import { MAX_NAME, MAX_REASON, MAX_STARS, MAX_TEXT } from './limits'

export const reviewSchema = z.object({
  stars: wholeNumber('The rating', 1, MAX_STARS),
  text: requiredText('Your review', MAX_TEXT),
  name: requiredLine('The name to show', MAX_NAME),
  permission: tickBox,
})

export type ReviewInput = z.infer<typeof reviewSchema>

export const permissionSchema = z.object({
  permission: z.boolean('Permission must be true or false.'),
})

export const answerSchema = z.object({
  answer: optionalText('The answer', MAX_TEXT),
  /** The answer that the screen showed. A program may leave it out. */
  replaces: z.string('replaces must be text.').optional(),
})

export type AnswerInput = z.infer<typeof answerSchema>

export const withholdSchema = z.object({ reason: requiredText('The reason', MAX_REASON) })
