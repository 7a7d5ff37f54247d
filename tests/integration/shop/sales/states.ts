import { expect, test } from 'vitest'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { bookingStates } from '@/features/sales/bookings/states'
import { modelOf } from '@/lib/db/model'
import { unique } from '../../../support/api'
import {
  asOwner,
  availability,
  newDeparture,
  newRequest,
  shop,
  traveller,
} from '../../../support/shop'

const STATES = Object.keys(bookingStates)

async function held() {
  const guest = traveller(await newDeparture())
  await guest.hold()
  return guest
}

export function states() {
  test('a save refuses to undo a confirmation or a cancellation, and allows all else', async () => {
    const { id, booking } = await held()
    const refused = []
    for (const from of STATES)
      for (const to of STATES) {
        await modelOf(shop.payload, 'bookings').updateOne({ _id: id }, { status: from })
        const error = await shop.payload
          .update({ collection: 'bookings', id, data: { status: to }, depth: 0 })
          .then(
            () => undefined,
            (error) => error,
          )
        if (error) refused.push([from, to, error.status])
        expect((await booking()).status).toBe(error ? from : to)
      }
    const unpaid = ['held', 'awaiting-transfer', 'processing', 'expired']
    expect(refused.sort()).toEqual(
      [
        ...unpaid.map((to) => ['confirmed', to, 409]),
        ...[...unpaid, 'confirmed'].map((to) => ['cancelled', to, 409]),
      ].sort(),
    )
  })

  test('a refused move leaves the booking and its seats as they were', async () => {
    const departure = await newDeparture()
    const guest = await traveller(departure).book()
    const req = await newRequest()
    const lapse = withBooking(req, guest.id, (booking) =>
      saveBooking(req, booking, { status: 'expired', name: 'Someone else' }),
    )
    await expect(lapse).rejects.toThrow('from the state “confirmed” to “expired”')
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', name: 'Nino Beridze' })
    expect((await availability(departure)).seatsLeft).toBe(7)
  })

  test('a new booking can only be held', async () => {
    const { id: _, ...stored } = await (await held()).booking()
    const create = (status) =>
      shop.payload.create({
        collection: 'bookings',
        data: { ...stored, reference: unique(), status },
      })
    await expect(create('confirmed')).rejects.toThrow('must be in the state “held”')
    expect((await create('held')).status).toBe('held')
  })

  test('the API cannot set the state, on one booking or on many', async () => {
    const guest = await held()
    for (const path of [`/bookings/${guest.id}`, `/bookings?where[id][equals]=${guest.id}`]) {
      const notes = unique()
      await asOwner('PATCH', path, { status: 'confirmed', notes })
      expect(await guest.booking()).toMatchObject({ status: 'held', notes })
    }
  })
}
