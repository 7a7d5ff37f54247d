import { expect, test } from 'vitest'
import { tripOf } from '@/features/sales/bookings/describe'
import { extrasList } from '@/features/trips/traveller-page/extras-list'
import { payAmount } from '../../../support/instalments'
import { booked, goTo } from '../../../support/journey'
import { availability, newRequest, runAllJobs, shop, traveller } from '../../../support/shop'

async function withExtra(fields = {}) {
  const guest = await booked({ groupSize: 2 }, { singleSupplementCents: 20_000 })
  const data = { name: 'Extra night', priceCents: 8000, departure: guest.departure, ...fields }
  const { id: extraId } = await shop.payload.create({ collection: 'extras', data })
  const [first, second] = (await guest.booking()).travellers.map(({ id }) => id)
  const add = (more = {}) =>
    guest.byLink('POST', 'add-extra', { extraId, travellerId: first, ...more })
  const remove = (lineId: number) => guest.byLink('POST', 'remove-extra', { lineId })
  const lineIds = async () =>
    (await guest.byLink('GET', 'statement')).json.extras.map(({ lineId }) => lineId)
  return { guest, extraId, first, second, add, remove, lineIds }
}

async function listOf(guest) {
  const [req, booking] = [await newRequest(), await guest.booking()]
  return extrasList(req, booking, await tripOf(req, booking))
}

export function ownExtras() {
  test('a preview stores nothing, and its commit adds the extra once and tells both sides', async () => {
    const { guest, add } = await withExtra()
    const { preview } = (await add({ preview: true })).json
    expect(preview.statement).toMatchObject({ totalCents: 208_000, dueCents: 148_000 })
    expect((await guest.booking()).priceCents).toBe(200_000)
    const commit = { key: 'one', revision: preview.revision, shown: preview.shown, mail: false }
    for (const { json } of await Promise.all([add(commit), add(commit)]))
      expect(json.statement).toEqual(preview.statement)
    expect(await guest.mails('booking-statement')).toHaveLength(1)
    expect(await guest.mails('extras-notification')).toMatchObject([
      { text: expect.stringContaining('Extra night (€80) was added for Nino Beridze.') },
    ])
  })

  test('a price that changed since the preview is shown, not charged', async () => {
    const { guest, add, extraId } = await withExtra()
    const { revision, shown } = (await add({ preview: true })).json.preview
    await shop.payload.update({ collection: 'extras', id: extraId, data: { priceCents: 9000 } })
    const { status, json } = await add({ revision, shown })
    expect([status, json.preview.statement.totalCents]).toEqual([409, 209_000])
    expect((await guest.booking()).priceCents).toBe(200_000)
  })

  test('the list says who has what, and what is sold out', async () => {
    const { guest, add, second } = await withExtra({ stock: 1 })
    await add({ extraId: 'single-room', travellerId: second })
    const other = await traveller(guest.departure).book()
    const [{ id: travellerId }] = (await other.booking()).travellers
    const extraId = (await listOf(other))[1].id
    const answers = await Promise.all([
      add(),
      other.byLink('POST', 'add-extra', { extraId, travellerId }),
    ])
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
    const [room, night] = await listOf(guest)
    expect(room.takers.map(({ name, booked }) => [name, booked?.amountCents])).toEqual([
      ['Nino Beridze', undefined],
      ['Traveller 2', 20_000],
    ])
    expect(night.offer.isSoldOut).toBe(true)
    expect(night.takers.filter(({ booked }) => !booked)).toEqual([])
  })

  test('nothing is added that is off sale, after asking to cancel, or from the first day', async () => {
    const { guest, add } = await withExtra({ onSale: false })
    expect((await add()).json.message).toMatch(/not on offer/)
    const room = { extraId: 'single-room', preview: true }
    await guest.byLink('POST', 'cancel', {})
    expect((await add(room)).json.message).toMatch(/asked to cancel/)
    await guest.act('dismiss-request')
    goTo(1)
    expect((await add(room)).status).toBe(200)
    goTo(0)
    expect((await add(room)).json.message).toMatch(/has started/)
  })

  test('only an extra that they added, and that is wholly unpaid, can be removed', async () => {
    const { guest, add, remove, lineIds, first, second } = await withExtra()
    await guest.act('add-extra', { extraId: 'single-room', travellerId: first })
    await add()
    await payAmount(guest, 160_100)
    await add({ travellerId: second })
    const [byStaff, partlyPaid, unpaid] = await lineIds()
    expect((await remove(byStaff)).json.message).toBe('Please write to us to remove this.')
    expect((await remove(partlyPaid)).json.message).toMatch(/paid, wholly or in part/)
    expect((await remove(unpaid)).json.statement.dueCents).toBe(7900)
    expect((await remove(unpaid)).status).toBe(409)
    expect(await lineIds()).toEqual([byStaff, partlyPaid])
  })

  test.each([undefined, { outcome: 'pending' }])(
    'a payment that no webhook has reported (%o) keeps the extra',
    async (verdict) => {
      const { guest, add, remove, lineIds } = await withExtra()
      await add()
      await shop.stripe.pay((await guest.byLink('POST', 'pay/stripe')).json.id, verdict)
      expect((await remove((await lineIds())[0])).status).toBe(409)
    },
  )

  test('an extra that is never paid leaves the paid seats alone', async () => {
    const { guest, add } = await withExtra({ per: 'booking' })
    await guest.payByLink()
    goTo(30)
    await add()
    goTo(1)
    await runAllJobs()
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 8000 })
    expect((await availability(guest.departure)).seatsLeft).toBe(6)
  })
}
