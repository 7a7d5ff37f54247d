import { unique } from './api'
import { datedDeparture, goTo } from './journey'
import { records, shop, traveller } from './shop'

/**
 * A booking of €1,000 with €300 paid, made 150 days before `START`. €233 is due 120 days before,
 * €233 at 90 days and €234 at 60 days.
 */
export async function bookedInInstalments() {
  goTo(150)
  const [{ refundBasis, refundTiers }] = await records('policies', { defaultFor: 'listed' })
  const terms = { bookingFeePercent: 30, balanceDaysBefore: 60, instalments: 3 }
  const data = { name: unique('Plan'), refundBasis, ...terms }
  const tiers = refundTiers.map(({ id, ...tier }) => tier)
  const policy = await shop.payload.create({
    collection: 'policies',
    data: { ...data, refundTiers: tiers },
  })
  const departure = await datedDeparture({ policy: policy.id })
  const guest = traveller(departure)
  guest.body.plan = 'instalments'
  return Object.assign(await guest.book(), { departure })
}

/** Pays an amount by card on the private page. */
export async function payAmount(guest, amountCents: number, kind?: string) {
  const { json } = await guest.byLink('POST', 'pay/stripe', { amountCents }, kind)
  await shop.stripe.pay(json.id)
  await shop.stripe.releaseWebhooks()
}
