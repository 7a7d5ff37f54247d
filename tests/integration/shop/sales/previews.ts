import { expect, test } from 'vitest'
import { auditOf, booked, datedDeparture, goTo } from '../../../support/journey'
import { asOwner, asStaff, availability, records, runAllJobs, shop } from '../../../support/shop'

/** Previews an action, and returns the preview with a way to commit it as a screen does. */
async function preview(guest, action: string, body = {}) {
  const { preview } = (await guest.act(action, { ...body, preview: true })).json
  const { revision, shown } = preview
  return {
    ...preview,
    commit: (more = {}) => guest.act(action, { ...body, revision, shown, ...more }),
  }
}

export function previews() {
  test('a preview stores nothing, and is what the action then does', async () => {
    const guest = await booked({ groupSize: 2 })
    const everything = async () => [
      await guest.booking(),
      await guest.refunds(),
      await auditOf(guest.id),
      await records('messages', { cause: guest.id }),
      await availability(guest.departure),
    ]
    const before = await everything()
    const shown = await preview(guest, 'cancel', {
      travellerId: await guest.idAt(1),
      approve: true,
      key: 'key',
    })
    expect(shown.statement.refundingCents).toBe(27_000)
    expect(await everything()).toEqual(before)
    const clicks = await Promise.all([shown.commit(), shown.commit()])
    expect(clicks.map(({ status }) => status)).toEqual([200, 200])
    expect(await guest.statement()).toMatchObject(shown.statement)
  })

  test('the mail about a dropped traveller has the refund that the owner chose', async () => {
    const guest = await booked({ groupSize: 2 })
    await guest.drop(1, { refundCents: 10_000, reason: 'Late notice' })
    const [{ text }] = await guest.mails('booking-change')
    expect(text).toMatch(/Cancellation charge +€200/)
    expect(text).toMatch(/Being refunded +€100/)
  })

  test.each([
    [0, ['The refund of €270 will not be made.']],
    [10_000, ['Your refund is €100, instead of €270.']],
    [27_000, []],
  ])(
    'a refund that waited and is approved at %i cents is mailed as %j',
    async (refundCents, news) => {
      const guest = await booked({ groupSize: 2 })
      await asStaff('POST', `/bookings/${guest.id}/cancel`, { travellerId: await guest.idAt(1) })
      await guest.act('approve-refund', { refundCents, reason: 'Late notice' })
      const mails = await guest.mails('booking-statement')
      expect(mails.map(({ text }) => text)).toEqual(
        news.map((each) => expect.stringContaining(each)),
      )
    },
  )

  test('a cancellation that showed €540 does not send €1,800 after the balance came in', async () => {
    const guest = await booked({ groupSize: 2 })
    const shown = await preview(guest, 'cancel', { approve: true })
    expect(shown.statement.refundingCents).toBe(54_000)
    await guest.payByLink()
    for (const reply of [
      await shown.commit({ shown: undefined }),
      await shown.commit({ revision: undefined }),
    ])
      expect([reply.status, reply.json.preview.statement.refundingCents]).toEqual([409, 180_000])
    expect([(await guest.booking()).status, await guest.refunds()]).toEqual(['confirmed', []])
  })

  test('nor does a new day or a new price slip past what was shown', async () => {
    const guest = await booked()
    const cancelling = await preview(guest, 'cancel')
    const adding = await preview(guest, 'add-traveller')
    goTo(80)
    await asStaff('PATCH', `/departures/${guest.departure}`, { priceCents: 120_000 })
    expect([(await cancelling.commit()).status, (await adding.commit()).status]).toEqual([409, 409])
  })

  test('a note or a traveller’s details do not outdate a preview', async () => {
    const guest = await booked()
    const shown = await preview(guest, 'move', { departureId: await datedDeparture({}, 7) })
    await guest.fillIn(0, { diet: 'Vegan' })
    await asStaff('PATCH', `/bookings/${guest.id}`, { notes: 'Rang' })
    expect((await shown.commit()).status).toBe(200)
  })

  test('two forms that each drop the first of three drop one, and the booker leaves the manifest', async () => {
    const guest = await booked({ groupSize: 3 })
    const drop = { travellerId: await guest.idAt(0), approve: true }
    const replies = await Promise.all(
      ['a', 'b'].map((key) => guest.act('cancel', { ...drop, key })),
    )
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409])
    expect(await guest.refunds()).toMatchObject([{ amountCents: 27_000 }])
    const { text } = await asStaff('GET', `/departures/${guest.departure}/manifest`)
    const names = text
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(',')[1])
    expect(names).toEqual(Array(2).fill('Guest of Nino Beridze'))
  })

  test('a position is refused, and cancels nobody', async () => {
    const guest = await booked({ groupSize: 2 })
    expect((await guest.act('cancel', { traveller: 0 })).json.fields).toHaveProperty('travellerId')
    expect((await guest.byLink('POST', 'traveller', { index: 0, name: 'Ana' })).status).toBe(400)
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', groupSize: 2 })
  })

  test('a full refund for a cancelled departure is all €3,200, with the charge that was kept', async () => {
    const guest = await booked({ groupSize: 2 }, { priceCents: 160_000 })
    const { revision } = await guest.statement()
    await guest.payByLink()
    goTo(10)
    await guest.drop(1, { approve: true })
    const cancel = (revisions) =>
      asOwner('POST', `/departures/${guest.departure}/cancel`, {
        choices: { [guest.id]: 'refund' },
        revisions,
      })
    expect((await cancel({ [guest.id]: revision })).status).toBe(409)
    await cancel({ [guest.id]: (await guest.statement()).revision })
    await runAllJobs()
    const books = await shop.stripe.books()
    const attempts = await records('payment-attempts', { booking: guest.id })
    expect(attempts.map(({ providerId }) => books[providerId].refundedCents)).toEqual([
      96_000, 224_000,
    ])
    expect(await guest.statement()).toMatchObject({ totalCents: 0, paidCents: 0, dueCents: 0 })
  })
}
