import { Types } from 'mongoose'
import { eraseRow } from '@/features/sales/bookings/erase-booking'
import { detailsStay, whyUnfinished } from '@/features/sales/bookings/personal-data'
import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields } from '@/lib/cms/erase'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import { idOf } from '@/lib/cms/relation'
import type { PayloadRequest } from 'payload'

type Slug = 'beds' | 'signatures' | 'payment-attempts'

/** Those with the address, and those of a traveller who was given it only afterwards. */
async function recordsOf(req: PayloadRequest, collection: Slug, field: string, email: string) {
  const bookings = await wholeRecords(req, 'bookings', { 'travellers.email': { equals: email } })
  const seats = bookings
    .flatMap(({ travellers }) => travellers ?? [])
    .filter((row) => row.email === email)
  return wholeRecords(req, collection, {
    or: [
      ...(collection === 'beds' ? [] : [{ email: { equals: email } }]),
      { booking: { in: bookings.map(({ id }) => id) }, [field]: { in: seats.map(({ id }) => id) } },
    ],
  })
}

/** What a traveller did on a booking that is someone else's. `field` has the traveller's id. */
const ofTraveller = (collection: Slug, field: string, label: string): PersonalData => ({
  label,
  collection,
  find: (req, email) => recordsOf(req, collection, field, email),
  erase: async (req, email) => {
    const waiting = new Set<string>()
    const fields = personalFields(req.payload.collections[collection].config)
    for (const record of await recordsOf(req, collection, field, email)) {
      const booking = await findOrRefuse(req, 'bookings', idOf(record.booking))
      const reason = await whyUnfinished(req, booking)
      if (reason) {
        waiting.add(`${label}: ${detailsStay(booking, reason)}`)
        continue
      }
      await eraseFields(req, collection, { where: { _id: new Types.ObjectId(record.id) }, fields })
      // The traveller's row repeats the name that was signed for.
      if ('signedName' in record && booking.travellers?.some(({ id }) => id === record.traveller))
        await eraseRow(req, booking.id, 'travellers', record.traveller, 'waiversSigned')
    }
    return [...waiting]
  },
})

export const ownBeds = ofTraveller('beds', 'traveller', 'Their places in rooms')
export const ownSignatures = ofTraveller('signatures', 'traveller', 'Waivers that they signed')
export const ownPayments = ofTraveller('payment-attempts', 'payer', 'Payments of their own share')
