import type { CollectionBeforeChangeHook } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { idOf, isId } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Cost } from '@/payload-types'
import { areFarApart, isRate } from './rates'

export const checkCost: CollectionBeforeChangeHook<Cost> = async ({ data, originalDoc, req }) => {
  const cost = { ...originalDoc, ...data }
  const id = idOf(cost.departure)
  const query = { collection: 'departures', depth: 0, disableErrors: true, req } as const
  if (!isId(id) || !(await req.payload.findByID({ ...query, id })))
    throw invalidField('departure', 'Choose a departure that exists.')

  const currency = cost.currency?.trim().toUpperCase() ?? ''
  if (!/^[A-Z]{3}$/.test(currency))
    throw invalidField('currency', 'Enter a currency’s three letters, such as EUR or GEL.')
  if (currency !== 'EUR' && !cost.rate)
    throw invalidField('rate', `Enter how many ${currency} one euro buys.`)
  const { rate, actualRate } = cost
  if (currency !== 'EUR' && isRate(rate) && isRate(actualRate) && areFarApart(rate, actualRate))
    throw invalidField(
      'actualRate',
      `The actual rate of ${actualRate} is far from the planned ${rate}. Check both.`,
    )

  if (cost.paidDate && cost.actualCents == null)
    throw invalidField('actualCents', 'Enter the amount that you paid.')
  if (cost.paidDate && cost.paidDate > operatorDay())
    throw invalidField('paidDate', 'The day of payment cannot be after today.')
  return { ...data, currency, ...(currency === 'EUR' && { rate: null, actualRate: null }) }
}
