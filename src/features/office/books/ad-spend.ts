import type { Payload } from 'payload'
import { countedFilter, countsHere } from '@/features/platform/trade-mode/rules'
import { aggregate, modelOf } from '@/lib/db/model'
import { shareOfSpend } from './margin-rules'

type Sale = { tag: string; departure: string; seats: number }

const seatsSold = (payload: Payload, tags: string[]) =>
  aggregate<Sale>(payload, 'bookings', [
    {
      $match: {
        'origin.campaign': { $in: tags },
        status: 'confirmed',
        ...countedFilter('bookings'),
      },
    },
    {
      $group: {
        _id: { tag: '$origin.campaign', departure: { $toString: '$departure' } },
        seats: { $sum: '$groupSize' },
      },
    },
    { $project: { _id: 0, tag: '$_id.tag', departure: '$_id.departure', seats: 1 } },
  ])

/**
 * Each campaign's spend to date, shared among the departures that it sold seats on. A campaign that
 * sold none, or is billed in another currency, is left out of every margin.
 */
export async function adSpend(payload: Payload) {
  const spending = await modelOf(payload, 'campaigns')
    .find({ spentCents: { $gt: 0 } }, { name: 1, tag: 1, mode: 1, currency: 1, spentCents: 1 })
    .lean()
  const campaigns = spending.filter(({ mode }) => countsHere(mode))
  const sales = await seatsSold(
    payload,
    campaigns.map(({ tag }) => tag),
  )
  const split = campaigns.map(({ name, tag, currency, spentCents }) => {
    const own = currency === 'EUR' ? sales.filter((sale) => sale.tag === tag) : []
    const campaign = { name, currency: currency ?? 'EUR', spentCents: spentCents ?? 0 }
    const allSeats = own.reduce((sum, { seats }) => sum + seats, 0)
    const shares = shareOfSpend(campaign.spentCents, own).map((share) => ({
      ...campaign,
      ...share,
      allSeats,
    }))
    return { campaign, shares }
  })
  return {
    shares: split.flatMap(({ shares }) => shares),
    leftOut: split.filter(({ shares }) => !shares.length).map(({ campaign }) => campaign),
  }
}
