import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { privateLink } from '@/features/sales/bookings/links'
import { statementOf } from '@/features/sales/statement/statement'
import { createRandom } from '../../../../../scripts/random'
import { policies } from '../../../../../scripts/seed/content/policies'
import { unique } from '../../../../support/api'
import { datedDeparture, goTo } from '../../../../support/journey'
import { asOwner, call, freshStart, newRequest, shop } from '../../../../support/shop'

const create = (collection, data) => shop.payload.create({ collection, data, depth: 0 })

/** Three departures with too few seats, extras and uses of codes for all who want them. */
export async function newWorld(seed: string) {
  await freshStart()
  goTo(150)
  const dice = createRandom(seed)
  // This `pick` takes an empty list, and `undefined` as a choice.
  const random = { ...dice, pick: (list) => list[dice.int(0, list.length - 1)] }
  const { id: tour } = await create('tours', {
    title: 'Changing tour',
    slug: unique('changing'),
    _status: 'published',
  })
  const { defaultFor, ...terms } = policies.group
  const refundBasis = random.pick(['paid', 'price'])
  const policy = await create('policies', {
    ...terms,
    name: unique('Instalments'),
    refundBasis,
    instalments: 3,
  })
  const shared = { tour, policy: policy.id, capacity: 7, singleSupplementCents: 20_001 }
  const code = (fields) => create('discount-codes', { code: unique('c'), ...fields })
  const extra = (fields) => create('extras', { name: 'Extra', tour, ...fields })
  return {
    random,
    tour,
    departures: [
      await datedDeparture(shared),
      await datedDeparture({ ...shared, priceCents: 33_333, capacity: 4 }, -40),
      await datedDeparture({ ...shared, priceCents: 145_000, bookingFeeCents: 25_000 }, 30),
    ],
    extras: [
      await extra({ per: 'traveller', priceCents: 9000, stock: 2 }),
      await extra({ per: 'booking', priceCents: 45_050, stock: 1 }),
    ],
    codes: [
      await code({ percent: 15, maxUses: 1 }),
      await code({ amountCents: 70_001, maxUses: 2 }),
    ],
    /** The bookings as the last step left them. */
    bookings: [],
    guests: [],
    payments: [],
    disputes: [],
    /** The bookings from which money was taken at the provider, and not through the site. */
    takenBack: new Set<string>(),
  }
}

export async function byLink(booking, name: string, body = {}) {
  const { search } = new URL(privateLink(await newRequest(), booking))
  return call('POST', `/my-booking/${name}${search}`, body)
}

/** All that a preview could leave behind. Only the count of calls from a visitor's address may change. */
async function fingerprint(isVisitor: boolean) {
  const { collections } = await shop.payload.db.connection.db.command({ dbHash: 1 })
  if (isVisitor) delete collections['rate-limits']
  return [collections, await shop.stripe.books(), await shop.paypal.books()]
}

/** Does an action as a screen does: previews it, and sends back what the preview showed. */
export async function previewAndCommit(booking, name: string, values = {}, isVisitor = false) {
  const send = (more) => {
    const body = { ...values, ...more }
    return isVisitor
      ? byLink(booking, name, body)
      : asOwner('POST', `/bookings/${booking.id}/${name}`, body)
  }
  const key = randomUUID()
  const untouched = await fingerprint(isVisitor)
  const previewed = await send({ key, preview: true })
  // Before it removes an extra, the private page asks the provider whether it has just been paid.
  const catchesUp = isVisitor && name === 'remove-extra'
  if (!catchesUp) expect(await fingerprint(isVisitor)).toEqual(untouched)
  if (previewed.status !== 200) return previewed

  const { revision, shown, statement, status, rows } = previewed.json.preview
  const done = await send({ key, revision, shown })
  expect(done.json).toMatchObject({ success: true, rows })
  const after = await shop.payload.findByID({ collection: 'bookings', id: booking.id, depth: 0 })
  expect([after.status, statementOf(after)]).toEqual([status, statement])
  return { ...done, after }
}
