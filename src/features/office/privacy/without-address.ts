import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { withFiles } from '@/features/platform/files/export-files'
import { eraseBooking, eraseFormerHolder } from '@/features/sales/bookings/erase-booking'
import { formerHolderExport, whyStillNeeded } from '@/features/sales/bookings/hand-over-data'
import { holderExport, whyUnfinished } from '@/features/sales/bookings/personal-data'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { whyInvoicesStay } from '@/features/sales/invoices/personal-data'
import { holderOf, invoicesOf } from '@/features/sales/invoices/queries'
import { formerHoldersOf, type FormerHolder } from '@/features/sales/ledger/payers'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { ERASED } from '@/lib/cms/erase'
import { wholeRecords } from '@/lib/cms/personal-data'
import type { Booking } from '@/payload-types'

// Someone who booked by telephone may have given no address, so they are found by their booking.

async function bookingOf(req: PayloadRequest, reference: string) {
  const where = { reference: { equals: reference.toUpperCase() } }
  const [booking] = await wholeRecords(req, 'bookings', where)
  if (!booking) throw fieldRefusal('reference', 'No booking has this reference.', 404)
  return booking
}

/** The present holder's id changes with each hand-over, so that a stale screen erases nobody else. */
function holdersOf(booking: Booking) {
  const formers = formerHoldersOf(booking)
  const { name, email } = booking
  return [
    { id: `holder-${formers.length}`, name, email, former: undefined },
    ...formers.map((former) => ({ id: former.id, name: former.name, email: former.email, former })),
  ]
}

function requireHolder(booking: Booking, holderId: string) {
  const holder = holdersOf(booking).find(({ id }) => id === holderId)
  if (!holder) throw new Refusal(409, 'This booking has changed hands. Find it again.')
  if (holder.email)
    throw new Refusal(
      409,
      'This person has an email address. Find them by that, to reach all their data.',
    )
  return holder
}

export async function findHolders(req: PayloadRequest, reference: string) {
  const booking = await bookingOf(req, reference)
  return {
    reference: booking.reference,
    holders: holdersOf(booking).map(({ former, ...holder }) => ({
      ...holder,
      isFormer: Boolean(former),
      isErased: holder.name === ERASED,
    })),
  }
}

export type Holders = Awaited<ReturnType<typeof findHolders>>

type Asked = { reference: string; holderId: string }

async function invoicesTo(req: PayloadRequest, booking: Booking, former?: FormerHolder) {
  const holder = former ? formerHoldersOf(booking).indexOf(former) : holderOf(booking)
  return (await invoicesOf(req, booking.id)).filter((invoice) => invoice.holder === holder)
}

export async function exportHolder(req: PayloadRequest, { reference, holderId }: Asked) {
  const booking = await bookingOf(req, reference)
  const { former } = requireHolder(booking, holderId)
  const summary = `One person’s data on booking ${booking.reference}`
  await audit(req, { action: 'export', summary, record: booking.id })
  return withFiles(req, {
    exportedAt: now().toISOString(),
    booking: await (former ? formerHolderExport(req, booking, former) : holderExport(req, booking)),
    invoices: await invoicesTo(req, booking, former),
    messages: await wholeRecords(req, 'messages', { cause: { equals: former?.id ?? booking.id } }),
  })
}

export async function eraseHolder(req: PayloadRequest, { reference, holderId }: Asked) {
  const staying = await withBooking(req, (await bookingOf(req, reference)).id, async (booking) => {
    const { former } = requireHolder(booking, holderId)
    const reason = await (former
      ? whyStillNeeded(req, booking, former)
      : whyUnfinished(req, booking))
    if (reason)
      throw new Refusal(
        409,
        `Booking ${booking.reference} ${reason}. Erase it once it is finished.`,
      )
    await (former ? eraseFormerHolder(req, booking.id, former) : eraseBooking(req, booking.id))
    const summary = `One person’s data on booking ${booking.reference}`
    await audit(req, { action: 'erase', summary, record: booking.id })
    return whyInvoicesStay(await invoicesTo(req, booking, former))
  })
  return { ...(await findHolders(req, reference)), message: ['Erased.', ...staying].join(' ') }
}
