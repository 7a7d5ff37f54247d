import type { CollectionBeforeChangeHook } from 'payload'
import { invalidField } from '@/lib/base/errors'
import type { DiscountCode } from '@/payload-types'

/** Checks a code's fields against each other. */
export const checkCode: CollectionBeforeChangeHook<DiscountCode> = ({ data, originalDoc }) => {
  const { percent, amountCents, firstDay, lastDay } = { ...originalDoc, ...data }
  if (percent == null && amountCents == null)
    throw invalidField('percent', 'Enter a percentage or an amount.')
  if (percent != null && amountCents != null)
    throw invalidField('amountCents', 'Enter a percentage or an amount, not both.')
  if (firstDay && lastDay && lastDay < firstDay)
    throw invalidField('lastDay', 'The last day cannot be before the first day.')
  return data
}
