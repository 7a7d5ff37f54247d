import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { up as richGuides } from '@/migrations/2026-12-31-rich-guides'
import { booked, goTo } from '../../../support/journey'
import { setGlobal } from '../../../support/papers'
import { linkTo, paragraph, richText, words } from '../../../support/rich-text'
import { asStaff, shop } from '../../../support/shop'

const guide = richText(
  paragraph({ ...words('Boots & <socks>'), format: 1 }),
  paragraph(words('See '), linkTo('/faq', 'our questions')),
)

async function mailed(guest) {
  goTo(14)
  await sendReminders(shop.payload)
  return (await guest.mails('reminder-guide'))[0]
}

export function preparationGuide() {
  test('keeps its formatting and its links in the mail and in the saved itinerary', async () => {
    const guest = await booked({}, { guide })
    const mail = await mailed(guest)
    for (const html of [mail.html, (await guest.byLink('GET', 'itinerary')).text]) {
      expect(html).toContain('<strong>Boots &amp; &lt;socks&gt;</strong>')
      expect(html).toContain('href="http://localhost:3999/faq"')
    }
    expect(mail.text).toContain('our questions <http://localhost:3999/faq>')
  })

  test.each([
    [
      'inside a sentence',
      'Pack: {guide} Thanks.',
      'our questions (http://localhost:3999/faq) Thanks.',
    ],
    ['left out', 'Pack well.', 'href="http://localhost:3999/faq"'],
  ])('is in the mail when its placeholder is %s', async (_, body, expected) => {
    await setGlobal('booking-mail', { guide: { subject: 'Pack', body } })
    expect((await mailed(await booked({}, { guide }))).html).toContain(expected)
  })

  test('that was stored as plain text keeps its lines, and its addresses become links', async () => {
    const guest = await booked({}, {})
    const old = 'Bring <b>boots</b>,\r\nand a hat.\n\nVisas: www.example.org/visa?a=1&b=2.'
    await shop.payload.db.connection
      .collection('departures')
      .updateOne({ _id: new Types.ObjectId(guest.departure) }, { $set: { guide: old } })
    for (let run = 0; run < 2; run++) await richGuides({ payload: shop.payload } as never)
    expect((await asStaff('PATCH', `/departures/${guest.departure}`, { capacity: 9 })).status).toBe(
      200,
    )
    const { html } = await mailed(guest)
    expect(html).toContain('<p>Bring &lt;b&gt;boots&lt;/b&gt;,<br />and a hat.</p>')
    expect(html).toMatch(
      /href="https:\/\/www.example.org\/visa\?a=1&#38;b=2"[^>]*>www[^<]*2<\/a>\./,
    )
  })
}
