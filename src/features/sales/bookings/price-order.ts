import type { PayloadRequest } from 'payload'
import type { BookableDeparture } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { extrasOnSale } from '@/features/catalog/extras/queries'
import { storedCode } from '@/features/sales/discounts/find-code'
import { plainCode, whyNotValid } from '@/features/sales/discounts/rules'
import { now } from '@/lib/base/clock'
import { fieldRefusal } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking } from '@/payload-types'
import { quoteFor } from './quote'
import { hasSeats } from './rules'
import type { Checkout } from './schema'
import { requireStock, stockLeft, takeUse } from './supplies'
import { seatTermsOf, type Terms } from './terms'
import { newParty, travellersOf } from './travellers'

/** All that a visitor chose which bears on the price. A booking stores it, to notice a change. */
export const choicesIn = ({ departureId, customerInfo, extras, discountCode, plan }: Checkout) => ({
  departureId,
  groupSize: customerInfo.groupSize,
  singleRooms: customerInfo.singleRooms,
  extras: extras.filter(({ count }) => count).toSorted((a, b) => a.id.localeCompare(b.id)),
  discountCode: plainCode(discountCode),
  plan,
})

export type Choices = ReturnType<typeof choicesIn>

export const choicesOf = ({ choices }: Pick<Booking, 'choices'>) => choices as Choices | undefined

type Context = { departure: BookableDeparture; earlier?: Booking }

async function chosenExtras(req: PayloadRequest, choices: Choices, context: Context) {
  if (!choices.extras.length) return []
  const onSale = await extrasOnSale(req, context.departure)
  const place = { departureId: context.departure.id, except: context.earlier?.id }
  const chosen = []
  for (const { id, count } of choices.extras) {
    const extra = onSale.find((each) => each.id === id)
    if (!extra) throw fieldRefusal('extras', 'One of these extras is no longer on offer.', 409)
    if (count > (extra.per === 'booking' ? 1 : choices.groupSize))
      throw fieldRefusal('extras', `${extra.name} can be had once for each ${extra.per}.`)
    requireStock(extra, await stockLeft(req, extra, place), count, 'extras')
    chosen.push({ extra, count })
  }
  return chosen
}

/** Refuses a code that this departure cannot be booked with now. */
export async function usableCode(req: PayloadRequest, typed: string, context: Context) {
  const { departure, earlier } = context
  const code = await storedCode(req, typed)
  if (!code) throw fieldRefusal('discountCode', 'This code can no longer be used.', 409)
  // A hold keeps its code, even past the code's last day.
  const hasIt =
    earlier?.discountCode === code.id &&
    earlier.departure === departure.id &&
    hasSeats(earlier, now())
  const reason = !hasIt && whyNotValid(code, idOf(departure.tour), operatorDay())
  if (reason) throw fieldRefusal('discountCode', reason)
  if (!(await takeUse(req, code, earlier?.id)))
    throw fieldRefusal('discountCode', 'This code has been used up.', 409)
  return code
}

/** The travellers, lines and schedule for a visitor's choices. Until they pay, these are replaced whole. */
export async function priceOrder(
  req: PayloadRequest,
  choices: Choices,
  context: Context & { terms: Terms },
) {
  const { departure, earlier, terms } = context
  const travellers = newParty(choices.groupSize, earlier && travellersOf(earlier))
  const order = {
    ...choices,
    travellers: travellers.map(({ id }) => id),
    extras: await chosenExtras(req, choices, context),
    discount: choices.discountCode
      ? await usableCode(req, choices.discountCode, context)
      : undefined,
  }
  const quote = quoteFor(seatTermsOf(terms, departure), order, localDay(departure, now()))
  return { choices, travellers, ...quote }
}
