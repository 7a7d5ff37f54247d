import { Types } from 'mongoose'
import type { Payload } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { seatPriceOn } from '@/features/catalog/policies/rules'
import { now } from '@/lib/base/clock'
import { groupBy, sumBy } from '@/lib/base/lists'
import { sumOf } from '@/lib/base/money'
import type { Period } from '@/lib/base/period'
import { idOf } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'
import { adSpend } from './ad-spend'
import { billOf, costInEuros, costOfSeatCents } from './cost-rules'
import { sumEntries } from './entries'
import { breakEven, revenueCents } from './margin-rules'
import { bookingsOn, costsWhere, departuresWhere, seatsSold, tourTitles } from './queries'

/** Matches the ledger entries of these bookings. */
export const ofBookings = (bookings: { id: string }[]) => ({
  booking: { $in: bookings.map(({ id }) => new Types.ObjectId(id)) },
})

/** For each departure: revenue − costs − fees − ad spend = margin. */
export async function marginsOf(payload: Payload, departures: Departure[]) {
  const [allBookings, allCosts, ads, titles] = await Promise.all([
    bookingsOn(payload, departures),
    costsWhere(payload, { departure: { in: departures.map(({ id }) => id) } }),
    adSpend(payload),
    tourTitles(payload),
  ])
  const entries = await sumEntries(payload, ofBookings(allBookings), 'booking')
  const ledgers = new Map(entries.map((sums) => [sums.key, sums]))
  const bookingsBy = groupBy(allBookings, ({ departure }) => departure)
  const costsBy = groupBy(allCosts, ({ departure }) => idOf(departure))
  const adsBy = groupBy(ads.shares, ({ departure }) => departure)

  return departures.map((departure) => {
    const { id, name, startDate, endDate, capacity } = departure
    const bookings = bookingsBy.get(id) ?? []
    const ledger = bookings.flatMap((booking) => ledgers.get(booking.id) ?? [])
    const run = { travellers: seatsSold(bookings), isCancelled: Boolean(departure.cancelledAt) }
    const terms = costsBy.get(id) ?? []
    const costs = terms.map((cost) => ({
      cost,
      billCents: billOf(cost, run),
      ...costInEuros(cost, run),
    }))
    const campaigns = adsBy.get(id) ?? []
    const figures = {
      revenueCents: sumBy(bookings, (booking) => revenueCents(booking, run.isCancelled)),
      costCents: sumBy(costs, ({ countedCents }) => countedCents),
      feeCents: sumBy(ledger, ({ feeCents }) => feeCents),
      adSpendCents: sumOf(campaigns),
    }
    const marginCents =
      figures.revenueCents - figures.costCents - figures.feeCents - figures.adSpendCents
    const today = localDay(departure, now())
    const canStillSell = !run.isCancelled && today <= startDate
    return {
      ...{ id, name, startDate, endDate, capacity, costs, campaigns, marginCents },
      ...run,
      ...figures,
      tour: { id: idOf(departure.tour), title: titles.get(idOf(departure.tour)) ?? 'Untitled' },
      paidCents: sumOf(ledger),
      unknownFees: sumBy(ledger, ({ unknownFees }) => unknownFees),
      breakEven: canStillSell
        ? breakEven(marginCents, seatPriceOn(departure, today), costOfSeatCents(terms))
        : null,
    }
  })
}

export type Margin = Awaited<ReturnType<typeof marginsOf>>[number]

export async function marginOf(payload: Payload, departure: Departure) {
  const [margin] = await marginsOf(payload, [departure])
  return margin as Margin
}

const hasMoney = ({ revenueCents, costs, feeCents, adSpendCents }: Margin) =>
  Boolean(revenueCents || costs.length || feeCents || adSpendCents)

/** The departures that start in the period, without those that have neither sales nor costs. */
export async function marginsDuring(payload: Payload, { from, to }: Period) {
  const departures = await departuresWhere(payload, {
    startDate: { greater_than_equal: from, less_than_equal: to || '9999-12-31' },
  })
  return (await marginsOf(payload, departures)).filter(hasMoney)
}

export const addMargins = (margins: Margin[]) => ({
  travellers: sumBy(margins, (each) => each.travellers),
  revenueCents: sumBy(margins, (each) => each.revenueCents),
  costCents: sumBy(margins, (each) => each.costCents),
  feeCents: sumBy(margins, (each) => each.feeCents),
  adSpendCents: sumBy(margins, (each) => each.adSpendCents),
  marginCents: sumBy(margins, (each) => each.marginCents),
})

export type MarginSums = ReturnType<typeof addMargins>

/** The tour with the highest margin comes first. */
export const marginsByTour = (margins: Margin[]) =>
  [...groupBy(margins, ({ tour }) => tour.id)]
    .map(([id, own]) => ({ id, title: own[0]?.tour.title ?? '', ...addMargins(own) }))
    .sort((a, b) => b.marginCents - a.marginCents)
