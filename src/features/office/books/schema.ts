import { z } from 'zod'
import { optionalDay, optionalLine } from '@/lib/base/input'
import { MAX_COST_CENTS } from './cost-rules'
import { isRate, parseRate, RATE_HINT } from './rates'

const AMOUNT = 'Enter the amount that you paid, such as 1450 or 1450.50.'

/** A form sends the rate as it was typed, perhaps with a comma. */
const asNumber = (value: unknown) => (typeof value === 'string' ? (parseRate(value) ?? NaN) : value)

export const costPayment = z.object({
  actualCents: z.int(AMOUNT).min(0, AMOUNT).max(MAX_COST_CENTS, AMOUNT),
  actualRate: z.preprocess(asNumber, z.number(RATE_HINT).refine(isRate, RATE_HINT)).optional(),
  paidDate: optionalDay('The day of payment'),
  /** Of the cost as the screen showed it. */
  updatedAt: optionalLine('updatedAt', 30),
})
