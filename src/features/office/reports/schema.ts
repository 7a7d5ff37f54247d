import { z } from 'zod'
import { optionalDay, optionalLine, wholeNumber } from '@/lib/base/input'
import { channels, type Channel } from '@/lib/base/traffic/channels'

const day = (label: string) =>
  optionalDay(label).refine(
    (value) => !value || /^20\d\d/.test(value),
    `${label} must be between 2000 and 2099.`,
  )

export const filterSchema = z
  .object({
    dateFrom: day('From Date'),
    dateTo: day('To Date'),
    /** A tour's slug or id, or "general". */
    tour: optionalLine('Tour Interest', 200),
    country: optionalLine('Country', 200),
    verified: z
      .enum(['', 'all', 'verified', 'unverified'], 'Email Status must be verified or unverified.')
      .default(''),
    channel: z
      .enum(
        ['', ...(Object.keys(channels) as Channel[])],
        `Channel must be one of ${Object.keys(channels).join(', ')}.`,
      )
      .default(''),
    search: optionalLine('Search', 200),
    page: wholeNumber('The page', 1, 100_000).default(1),
  })
  .refine(({ dateFrom, dateTo }) => !dateFrom || !dateTo || dateFrom <= dateTo, {
    path: ['dateTo'],
    message: 'To Date cannot be before From Date.',
  })

export type Filters = z.output<typeof filterSchema>
