import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { followChanges, openChanges } from '@/features/catalog/content/watch-content'
import { availabilityInMemory } from '@/features/catalog/departures/availability'
import { noteSeatChange, seatChanges } from '@/features/catalog/seats/seat-changes'
import { seatMaps } from '@/features/catalog/seats/seat-maps'
import { setClock } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { contentVersion } from '@/lib/runtime/content-version.mjs'
import { unique } from '../../../support/api'
import { goLive } from '../../../support/go-live'
import {
  asOwner,
  availability,
  MINUTE,
  newDeparture,
  passTime,
  shop,
  traveller,
} from '../../../support/shop'
import { newPhoto } from '../../../support/shop-content'

async function departureInMemory(fields = {}) {
  const id = await newDeparture(fields)
  noteSeatChange()
  await availability(id)
  return id
}

const seatsLeft = async (id: string) => (await availability(id))?.seatsLeft

/** A write of which this process is told nothing, as by another instance. */
const claimElsewhere = (_id: string, claim = {}) =>
  seatMaps(shop.payload).updateOne(
    { _id },
    { $push: { claims: { id: unique(), kind: 'sold', seats: 3, mode: 'live', ...claim } } },
  )

export function seatsInMemory() {
  // No change stream runs, so that it cannot make up for a change that this instance overlooks.
  beforeEach(() => void (seatChanges.isWatched = true))
  afterEach(() => void (seatChanges.isWatched = false))

  test('shows a hold, a sale and a cancellation at once, and reads no departure for them', async () => {
    const id = await departureInMemory({ minimumGroup: 4 })
    const guest = traveller(id, { groupSize: 2 })
    const find = vi.spyOn(shop.payload, 'find')
    onTestFinished(() => find.mockRestore())
    for (const [change, expected] of [
      [() => guest.hold(), { seatsLeft: 6, toGuarantee: 4 }],
      [() => guest.book(), { seatsLeft: 6, toGuarantee: 2 }],
      [() => guest.act('cancel'), { seatsLeft: 8, toGuarantee: 4 }],
    ] as const) {
      await change()
      find.mockClear()
      expect(await availability(id)).toMatchObject(expected)
      expect(find).not.toHaveBeenCalled()
    }
  })

  test('stays the same bytes until something changes, and shows an edit at once', async () => {
    const id = await departureInMemory()
    const before = availabilityInMemory()
    passTime(1)
    expect(String(before)).toContain(id)
    expect(availabilityInMemory()).toBe(before)
    await asOwner('PATCH', `/departures/${id}`, { capacity: 9, priceCents: 90_000 })
    expect(await availability(id)).toMatchObject({ seatsLeft: 9, priceCents: 90_000 })
  })

  test('frees a hold and an offer at the instant when each lapses', async () => {
    const id = await newDeparture()
    const until = new Date(Date.now() + 60 * MINUTE)
    await claimElsewhere(id, { kind: 'offered', until })
    await traveller(id).hold()
    noteSeatChange()
    passTime(30 * MINUTE - 1)
    expect(await seatsLeft(id)).toBe(4)
    passTime(1)
    expect(await seatsLeft(id)).toBe(5)
    setClock(until)
    expect(await seatsLeft(id)).toBe(8)
  })

  test('follows the days of the departure’s own time zone, also when the clock is set back', async () => {
    const id = await departureInMemory({
      ...{ startDate: '2041-09-01', endDate: '2041-09-05', timeZone: 'Asia/Tbilisi' },
      ...{ earlyPriceCents: 80_000, earlyLastDay: '2041-03-01', bookingDeadline: '2041-08-20' },
    })
    const at = (time: string) => (setClock(new Date(`2041-${time}+04:00`)), availability(id))
    expect(await at('03-01T23:59:59')).toMatchObject({ priceCents: 80_000, early: {} })
    expect(await at('03-02T00:00')).toMatchObject({ priceCents: 100_000, dueNowCents: 30_000 })
    expect(await at('08-19T23:59:59')).toMatchObject({ status: 'open', dueNowCents: 100_000 })
    expect(await at('08-20T00:00')).toMatchObject({ status: 'closed' })
    expect(await at('09-05T23:59:59')).toBeDefined()
    expect(await at('09-06T00:00')).toBeUndefined()
    expect(await at('03-01T12:00')).toMatchObject({ status: 'open', priceCents: 80_000 })
  })

  test('leaves out trial bookings on a live site', async () => {
    goLive()
    const id = await departureInMemory()
    await claimElsewhere(id, { mode: 'simulated' })
    await claimElsewhere(id, { seats: 1 })
    noteSeatChange(id)
    expect(await seatsLeft(id)).toBe(7)
  })

  test('loses no change when a read fails', async () => {
    const id = await departureInMemory()
    await traveller(id).hold()
    const failing = vi.spyOn(seatMaps(shop.payload), 'find').mockImplementationOnce(() => {
      throw Object.assign(new Error('Lost'), { name: 'MongoNetworkError' })
    })
    onTestFinished(() => failing.mockRestore())
    expect((await asOwner('GET', '/availability')).status).toBe(503)
    expect(await seatsLeft(id)).toBe(7)
  })

  test('is kept when a photo is added, like every page, and not when one is changed', async () => {
    const id = await departureInMemory()
    const changes = openChanges(shop.payload)
    onTestFinished(() => changes.close())
    seatChanges.isWatched = false
    const following = followChanges(shop.payload, changes).catch(() => undefined)
    await vi.waitUntil(() => seatChanges.isWatched, 10_000)
    const version = contentVersion()

    const photo = await newPhoto()
    // The stream keeps the order, so it has passed the photo once it has brought these seats.
    await claimElsewhere(id)
    await expect.poll(() => seatsLeft(id), { timeout: 10_000 }).toBe(5)
    expect(contentVersion()).toBe(version)

    await asOwner('PATCH', `/gallery-images/${photo.id}`, { alt: 'Another text' })
    await expect.poll(contentVersion, { timeout: 10_000 }).toBe(version + 2)
    await changes.close()
    await following
  })

  test('follows another instance through the change stream, and the database without one', async () => {
    const id = await departureInMemory()
    await claimElsewhere(id)
    expect(await seatsLeft(id)).toBe(8)
    seatChanges.isWatched = false

    const changes = openChanges(shop.payload)
    onTestFinished(() => changes.close())
    const following = followChanges(shop.payload, changes).catch(() => undefined)
    await vi.waitUntil(() => seatChanges.isWatched, 10_000)
    expect(await seatsLeft(id)).toBe(5)
    await claimElsewhere(id)
    await expect.poll(() => seatsLeft(id), { timeout: 10_000 }).toBe(2)
    await modelOf(shop.payload, 'departures').updateOne({ _id: id }, { priceCents: 90_000 })
    await expect
      .poll(() => availability(id), { timeout: 10_000 })
      .toMatchObject({ priceCents: 90_000 })

    await changes.close()
    await following
    await claimElsewhere(id, { seats: 1 })
    expect(await seatsLeft(id)).toBe(1)
  })
}
