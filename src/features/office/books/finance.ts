import type { Payload } from 'payload'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { groupBy, sumBy } from '@/lib/base/lists'
import { sumOf } from '@/lib/base/money'
import type { Period } from '@/lib/base/period'
import { aggregate } from '@/lib/db/model'
import { adSpend } from './ad-spend'
import { paidDuring, sumEntries } from './entries'
import { addMargins, marginsByTour, marginsDuring } from './margins'
import { instalmentsDue } from './money-due'
import { moneyHeld } from './money-held'

const byMonth = (parts: { month: string; amountCents: number }[]) => ({
  totalCents: sumOf(parts),
  months: [...groupBy(parts, ({ month }) => month)].map(([month, own]) => ({
    month,
    amountCents: sumOf(own),
  })),
})

async function received(payload: Payload, period: Period) {
  const [months, [foreign]] = await Promise.all([
    sumEntries(payload, paidDuring(period), 'month'),
    aggregate<{ entries: number }>(payload, 'payments', [
      { $match: { ...paidDuring(period), currency: { $ne: 'eur' }, ...countedFilter('payments') } },
      { $count: 'entries' },
    ]),
  ])
  return {
    totalCents: sumOf(months),
    feeCents: sumBy(months, ({ feeCents }) => feeCents),
    unknownFees: sumBy(months, ({ unknownFees }) => unknownFees),
    entriesInOtherCurrencies: foreign?.entries ?? 0,
    months: months.map(({ key, amountCents, feeCents }) => ({ month: key, amountCents, feeCents })),
  }
}

/** What was received, and the margins, are for the period. What is due and held is as of today. */
export async function financeReport(payload: Payload, period: Period) {
  const [money, due, held, margins, ads] = await Promise.all([
    received(payload, period),
    instalmentsDue(payload),
    moneyHeld(payload),
    marginsDuring(payload, period),
    adSpend(payload),
  ])
  return {
    period,
    received: money,
    due: byMonth(due),
    held: byMonth(held),
    margin: {
      ...addMargins(margins),
      tours: marginsByTour(margins),
      departures: margins.map(({ costs, campaigns, ...margin }) => ({
        ...margin,
        hasCosts: costs.length > 0,
      })),
      campaignsLeftOut: ads.leftOut,
    },
  }
}

export type FinanceReport = Awaited<ReturnType<typeof financeReport>>
