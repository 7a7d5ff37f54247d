import { simpleParser } from 'mailparser'
import { expect, test } from 'vitest'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { unique } from '../../../support/api'
import { done, enteredBooking } from '../../../support/desk'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { onToday } from '../../../support/journey'
import { ownMailServer } from '../../../support/own-mail-server'
import { setGlobal } from '../../../support/papers'
import { collectionsHolding } from '../../../support/people'
import { newInquiry, ok, statusOf } from '../../../support/quotes'
import {
  asOwner,
  asStaff,
  CLERK,
  DAY,
  mailsOf,
  passTime,
  records,
  shop,
} from '../../../support/shop'

const reply = ({ id }, more = {}) =>
  asStaff('POST', `/inquiries/${id}/reply`, {
    ...{ subject: 'Your trip', body: 'Dear {firstName},\n\nGladly.', key: unique() },
    ...more,
  })

const repliesOf = async ({ id }) => (await records('inquiries', { id }))[0].replies

export function inquiryReplies() {
  test('a double click sends one personal mail, which is kept and sets the status', async () => {
    const { server, deliver } = await ownMailServer()
    await setGlobal('site', { contact: { email: 'office@tours.example', isSample: false } })
    const inquiry = await newInquiry({ name: 'Ada <b>Lovelace</b>', tour: shop.tour })
    const file = (await uploadAsStaff(pdfSaying('Prices'), 'prices.pdf')).json
    const sent = { key: unique(), body: 'Dear {name},\n\n{tour}: yes.', attachments: [file.id] }
    const answers = await Promise.all([reply(inquiry, sent), reply(inquiry, sent)])
    expect(answers.map(({ status }) => status)).toEqual([200, 200])
    await deliver()

    const sources = server.sourcesTo(inquiry.email)
    expect(sources).toHaveLength(1)
    const mail = await simpleParser(sources[0])
    expect(mail.text).toContain('Dear Ada <b>Lovelace</b>,\n\nTest tour: yes.')
    expect(mail.html).not.toContain('<b>Lovelace')
    expect(mail.replyTo?.text).toBe('office@tours.example')
    expect(mail.headers.has('auto-submitted')).toBe(false)
    expect(mail.attachments[0].content).toEqual(pdfSaying('Prices'))
    expect(await repliesOf(inquiry)).toMatchObject([
      {
        by: CLERK,
        to: inquiry.email,
        files: [file.id],
        body: expect.stringContaining('Test tour'),
      },
    ])
    expect(await statusOf('inquiries', inquiry.id)).toBe('replied')
    expect(await onToday(inquiry.id)).toEqual([])
    expect((await reply(inquiry, { ...sent, body: 'No.' })).status).toBe(409)
  })

  test('of two colleagues who reply at once, the second is told of the first', async () => {
    const inquiry = await newInquiry()
    const answers = await Promise.all([reply(inquiry, { seen: 0 }), reply(inquiry, { seen: 0 })])
    const refused = answers.filter(({ status }) => status === 409)
    expect(refused).toMatchObject([{ text: expect.stringContaining(`${CLERK} has replied`) }])
    expect(await mailsOf(inquiry.id, 'inquiry-reply')).toHaveLength(1)

    const again = { seen: 1, key: unique() }
    await ok(reply(inquiry, again))
    await ok(reply(inquiry, again))
    expect(await repliesOf(inquiry)).toHaveLength(2)
  })

  test('while the site’s address is the sample, the answer goes to whoever wrote', async () => {
    await setGlobal('site', { contact: { email: 'hello@sample.example', isSample: true } })
    const inquiry = await newInquiry({ status: 'won' })
    await ok(reply(inquiry))
    expect(await mailsOf(inquiry.id, 'inquiry-reply')).toMatchObject([{ replyTo: CLERK }])
    expect(await statusOf('inquiries', inquiry.id)).toBe('won')
  })

  test('a reply that cannot be sent as written leaves nothing behind', async () => {
    const inquiry = await newInquiry()
    for (const [field, value] of [
      ['subject', ' '],
      ['body', 'Dear {nmae}'],
      ['body', 'About {tour}'],
      ['attachments', ['0'.repeat(24)]],
    ] as const)
      expect((await reply(inquiry, { [field]: value })).json.fields).toHaveProperty(field)
    expect((await reply(inquiry, { to: 'before@example.com' })).status).toBe(409)
    expect((await reply(await newInquiry({ email: null, phone: '123' }))).status).toBe(409)
    expect(await mailsOf(inquiry.id, 'inquiry-reply')).toEqual([])
    expect(await statusOf('inquiries', inquiry.id)).toBe('new')
  })

  test('replies outlast edits, are sealed, and are exported and erased with the person', async () => {
    const [inquiry, words] = [await newInquiry(), unique('wheelchair')]
    await ok(reply(inquiry, { body: words }))
    await ok(asStaff('PATCH', `/inquiries/${inquiry.id}`, { notes: 'Called', replies: [] }))
    await ok(reply(inquiry))
    expect((await repliesOf(inquiry)).map(({ body }) => body)).toEqual([
      words,
      'Dear Ada,\n\nGladly.',
    ])
    expect(await collectionsHolding(words)).toEqual([])
    const { email } = inquiry
    const exported = await ok(asOwner('POST', '/personal-data/export', { email }))
    expect(exported.inquiries[0].replies[0].body).toBe(words)
    await ok(asOwner('POST', '/personal-data/erase', { email }))
    expect(await collectionsHolding(email)).toEqual([])
  })

  test('a saved answer keeps its file, and refuses a placeholder that does not exist', async () => {
    const file = (await uploadAsStaff(pdfSaying('Map'), 'map.pdf')).json
    const save = (body: string) =>
      asStaff('POST', '/saved-answers', { title: 'Map', body, attachments: [file.id] })
    expect((await save('Dear {surname}')).text).toContain('{surname} cannot be filled in')
    await ok(save('Dear {firstName}'))
    await ok(save('Dear {First name}'))
    passTime(2 * DAY)
    await removeUnusedFiles(shop.payload)
    expect((await asStaff('GET', `/files/${file.id}/download`)).status).toBe(200)
  })

  test.each([
    ['a transfer', (guest) => guest.transfer(30_000)],
    ['a card', (guest) => guest.payByLink('stripe', 'booking-link')],
    ['staff, with less paid', (guest) => guest.transfer(100).then(() => done(guest, 'confirm'))],
  ])('an inquiry is won once its booking is confirmed by %s', async (_, confirm) => {
    const { id } = await newInquiry()
    const guest = await enteredBooking({ inquiryId: id, mailLink: true })
    expect(await statusOf('inquiries', id)).toBe('replied')
    await confirm(guest)
    expect(await statusOf('inquiries', id)).toBe('won')
  })

  test('a booking is confirmed although its inquiry has been deleted', async () => {
    const { id } = await newInquiry()
    const guest = await enteredBooking({ inquiryId: id })
    await ok(asStaff('DELETE', `/inquiries/${id}`))
    await ok(guest.transfer(30_000))
    expect(await statusOf('bookings', guest.id)).toBe('confirmed')
  })
}
