import { z } from 'zod'
import { optionalDay, optionalLine, wholeNumber } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'
import { isId } from '@/lib/cms/relation'

const MAX_COPIES = 200

const choice = z.object(
  {
    id: z.custom<string>(isId, 'Each row needs the id of a departure.'),
    startDate: optionalDay('The first day'),
    priceCents: wholeNumber('The price in cents', 0, MAX_CENTS).optional(),
    /** Of the departure, when the preview was made. */
    updatedAt: optionalLine('updatedAt', 40),
  },
  'Each row needs the id of a departure.',
)

const flag = (name: string) => z.boolean(`${name} must be true or false.`).default(false)

export const copySchema = z.object({
  departures: z
    .array(choice, 'departures must be a list.')
    .min(1, 'Choose at least one departure.')
    .max(MAX_COPIES, `Copy ${MAX_COPIES} departures at most at a time.`)
    .refine(
      (rows) => new Set(rows.map(({ id }) => id)).size === rows.length,
      'Name each departure once.',
    ),
  keep: z.enum(['date', 'weekday'], 'keep must be date or weekday.').default('weekday'),
  onSale: flag('onSale'),
  withCosts: flag('withCosts'),
  preview: flag('preview'),
})

export type CopyRequest = z.output<typeof copySchema>
export type Keep = CopyRequest['keep']
