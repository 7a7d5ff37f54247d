import { z } from 'zod'
import { optionalLine, requiredLine, wholeNumber } from '@/lib/base/input'

export const MAX_DOCUMENTS = 30

const owners = ['tour', 'departure', 'booking'] as const

export type Owner = (typeof owners)[number]

const NO_DOCUMENTS = `Send from 1 to ${MAX_DOCUMENTS} documents.`

export const newDocumentsSchema = z.object({
  for: z.enum(owners, 'Say whether they are for a tour, a departure or a booking.'),
  id: requiredLine('The id', 100),
  /** How often the screen's booking had been handed over. */
  holder: wholeNumber('The holder', 0, 1000).optional(),
  documents: z
    .array(
      z.object(
        { file: requiredLine('The file’s id', 100), title: optionalLine('The title', 120) },
        'Each document must be an object.',
      ),
      NO_DOCUMENTS,
    )
    .min(1, NO_DOCUMENTS)
    .max(MAX_DOCUMENTS, NO_DOCUMENTS),
})
