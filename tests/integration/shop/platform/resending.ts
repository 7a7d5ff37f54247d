import { expect, onTestFinished, test } from 'vitest'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import {
  queueAnnouncements,
  startAnnouncement,
} from '@/features/marketing/announcements/send-announcement'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { uniqueEmail } from '../../../support/api'
import { booked, goTo, travelNotes } from '../../../support/journey'
import { ownMailServer } from '../../../support/own-mail-server'
import { paragraph, richText, words } from '../../../support/rich-text'
import {
  asOwner,
  asStaff,
  call,
  CLERK,
  DAY,
  HOUR,
  newDeparture,
  newRequest,
  passTime,
  records,
  runAllJobs,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

const messages = () => modelOf(shop.payload, 'messages')

/** Leaves only these kinds, as failed. */
async function fail(...kinds: string[]) {
  await messages().deleteMany({ kind: { $nin: kinds } })
  await messages().updateMany({}, { status: 'failed' })
}

const preview = async (body = {}, as = asOwner) =>
  (await as('POST', '/messages/resend-all/preview', body)).json
const resend = ({ shown }) => asOwner('POST', '/messages/resend-all', shown)
const recipientsOf = async (status: string) =>
  (await records('messages', { status })).map(({ to }) => to)

export function resending() {
  test('"Resend all" counts first, sends what it counted, and counts once when pressed twice', async () => {
    const { server, queue, deliver } = await ownMailServer()
    server.refuse({ step: 'RCPT', reply: '550 5.1.1 No such user' })
    const counted = [await queue(), await queue()]
    await deliver()
    const shown = await preview()
    expect(shown).toMatchObject({ resend: 2, stale: 0 })
    const later = await queue()
    await deliver()
    expect(await recipientsOf('failed')).toHaveLength(3)

    server.refuse()
    const answers = await Promise.all([resend(shown), resend(shown)])
    expect(answers.reduce((sum, { json }) => sum + (json.resent ?? 0), 0)).toBe(2)
    await deliver()
    expect((await resend(shown)).json.resent).toBe(0)
    for (const { state } of counted) expect(await state()).toEqual(['sent', 1])
    expect(await later.state()).toEqual(['failed', 0])
  })

  test('it leaves out a booking that is cancelled, readdressed or has a new link', async () => {
    await ownMailServer()
    const departure = await newDeparture()
    const guests = []
    while (guests.length < 4) guests.push(await traveller(departure).book())
    const [kept, cancelled, readdressed, revoked] = guests
    await fail('booking-confirmation')
    const early = await preview()
    await cancelled.act('cancel')
    await asOwner('PATCH', `/bookings/${readdressed.id}`, { email: uniqueEmail() })
    await revoked.act('revoke-link')
    await messages().deleteMany({ status: 'queued' })

    expect((await resend(early)).status).toBe(409)
    const shown = await preview()
    expect(shown).toMatchObject({ resend: 1, stale: 3 })
    await resend(shown)
    expect(await recipientsOf('queued')).toEqual([kept.email])
    expect(await recipientsOf('cancelled')).toHaveLength(3)
  })

  test('it leaves out old password links, closed offers and stale reminders', async () => {
    await ownMailServer()
    await call('POST', '/users/forgot-password', { email: CLERK })
    await fail('account')
    expect(await preview()).toMatchObject({ resend: 1 })
    expect(await preview({}, asStaff)).toMatchObject({ resend: 0, stale: 0 })
    passTime(2 * HOUR)
    expect(await preview()).toMatchObject({ resend: 0, stale: 1 })

    const departureId = await newDeparture({ capacity: 1 })
    await traveller(departureId).hold()
    await asStaff('POST', '/waiting-list', { departureId, name: 'Ion', email: uniqueEmail() })
    passTime(HOUR)
    await runJobs()
    await fail('waiting-list-offer')
    expect(await preview()).toMatchObject({ resend: 1, stale: 0 })
    await modelOf(shop.payload, 'waiting-list').updateOne(
      { departure: departureId },
      { status: 'lapsed' },
    )
    expect(await preview()).toMatchObject({ resend: 0, stale: 1 })

    const { id: cause } = await booked({}, travelNotes)
    goTo(64)
    await runAllJobs()
    await fail('reminder-balanceSoon')
    expect(await preview({ cause })).toMatchObject({ resend: 1, stale: 0 })
    goTo(55)
    expect(await preview({ cause })).toMatchObject({ resend: 0, stale: 1 })
  })

  test('an announcement goes again to those who have not left', async () => {
    const { server, deliver } = await ownMailServer()
    const [stays, leaves] = [uniqueEmail(), uniqueEmail()]
    const subscribers = modelOf(shop.payload, 'subscribers')
    await subscribers.insertMany(
      [stays, leaves].map((email) => ({ email, status: 'confirmed', confirmedAt: now() })),
    )
    onTestFinished(async () => void (await subscribers.deleteMany({ email: [stays, leaves] })))
    const { id: cause } = await shop.payload.create({
      collection: 'announcements',
      data: { subject: 'News', status: 'draft', body: richText(paragraph(words('New dates.'))) },
    })
    await startAnnouncement(await newRequest(), cause)
    await queueAnnouncements(shop.payload)
    await fail('announcement')
    await unsubscribe(await newRequest(), leaves)
    await resend(await preview({ cause }))
    await deliver(true)
    expect([stays, leaves].map((to) => server.sourcesTo(to).length)).toEqual([1, 0])
  })

  test('mail that a pause has made untrue does not go, unless staff resend that one', async () => {
    const { server, deliver } = await ownMailServer()
    server.refuse({ step: 'MAIL', reply: '550 5.4.5 Over quota' })
    const guest = await traveller(await newDeparture()).book()
    await deliver()
    await guest.act('cancel')
    passTime(DAY)
    server.refuse()
    await deliver()
    const [confirmation] = await guest.mails('booking-confirmation')
    expect(confirmation.status).toBe('cancelled')
    expect(await guest.mails('booking-cancellation')).toMatchObject([{ status: 'sent' }])
    await asStaff('POST', `/messages/${confirmation.id}/resend`)
    await deliver()
    expect(server.sourcesTo(guest.email)).toHaveLength(2)
  })
}
