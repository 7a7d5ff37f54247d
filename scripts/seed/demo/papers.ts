import { createLocalReq, type Payload } from 'payload'
import { addCharge } from '@/features/sales/amendments/add-charge'
import { cancel } from '@/features/sales/amendments/cancel'
import { issueContract } from '@/features/sales/bookings/contract'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { issueInvoice } from '@/features/sales/invoices/issue-invoice'
import { seriesToConfirm } from '@/features/sales/invoices/series'
import { addDays, daysBetween } from '@/lib/base/day'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking } from '@/payload-types'

const WITH_CONTRACT = 40
const WITH_INVOICE = 12
const DISCOUNT_CENTS = 5000

const billingFor = ({ name, country }: Booking, index: number) => ({
  name: index % 4 ? name : `${name} Studio`,
  address: `${index + 1} Demo Street\n00000 Demo Town`,
  country: country ?? '',
  taxId: index % 4 ? '' : 'DEMO0000',
  reference: '',
})

/** Gives the next departure that is under its capacity a minimum group that it has not reached. */
async function addSmallGroup(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'departures',
    where: { isDemo: { equals: true }, startDate: { greater_than: addDays(operatorDay(), 25) } },
    sort: 'startDate',
    depth: 0,
    limit: 20,
  })
  for (const { id, capacity, startDate } of docs) {
    const parties = await modelOf(payload, 'bookings')
      .find({ departure: id, status: 'confirmed' }, { groupSize: 1 })
      .lean()
    const sold = parties.reduce((sum, { groupSize }) => sum + groupSize, 0)
    if (sold >= capacity) continue
    const minimumGroupDays = daysBetween(operatorDay(), startDate) - 5
    const data = { minimumGroup: sold + 1, minimumGroupDays }
    return payload.update({ collection: 'departures', id, data, depth: 0 })
  }
}

/**
 * Takes the newest demo bookings through the real actions: contracts, invoices, an amendment with
 * its credit note, a refund that waits, and a change of dates.
 */
export async function addPapers(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const { docs: bookings } = await payload.find({
    collection: 'bookings',
    where: { mode: { equals: 'demo' }, status: { equals: 'confirmed' } },
    sort: '-createdAt',
    depth: 0,
    limit: WITH_CONTRACT,
  })
  for (const { id } of bookings) await withBooking(req, id, (each) => issueContract(req, each))
  // On a booking that is paid in full, a discount is a refund that waits, and has no credit note yet.
  const discounted = bookings.find(({ dueCents }) => (dueCents ?? 0) >= DISCOUNT_CENTS)
  const others = bookings.filter((each) => each !== discounted)
  const [cancelled] = others
  if (!discounted || !cancelled) return

  const canInvoice = !(await seriesToConfirm(req)).length
  const invoiced = canInvoice ? [discounted, ...others].slice(0, WITH_INVOICE).toReversed() : []
  for (const [index, booking] of invoiced.entries())
    await issueInvoice(req, booking.id, { billing: billingFor(booking, index) })
  const discount = { label: 'Returning guest', amountCents: -DISCOUNT_CENTS }
  await withBooking(req, discounted.id, (booking) => addCharge(req, booking, discount))
  if (canInvoice) await issueInvoice(req, discounted.id, {})
  await withBooking(req, cancelled.id, (booking) => cancel(req, booking, {}))

  const id = idOf(discounted.departure)
  const { startDate, endDate } = await payload.findByID({ collection: 'departures', id, depth: 0 })
  const data = { startDate: addDays(startDate, 7), endDate: addDays(endDate, 7) }
  await payload.update({ collection: 'departures', id, data, depth: 0 })
  await addSmallGroup(payload)
}
