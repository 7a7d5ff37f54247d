import { expect, test } from 'vitest'
import { offlinePath } from '@/features/trips/traveller-page/offline-link'
import { tripDocument, tripSheet } from '@/features/trips/traveller-page/trip-sheet'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { party, readSheet, tokenOf } from '../../../support/on-the-trip'
import { paragraph, richText, words } from '../../../support/rich-text'
import {
  asOwner,
  asStaff,
  call,
  DAY,
  newDeparture,
  newRequest,
  passTime,
  records,
  shop,
  tokenIn,
} from '../../../support/shop'

async function addDocument(owner: string, id: string, title: string) {
  const file = (await uploadAsStaff(pdfSaying(title))).json.id
  await asStaff('POST', '/documents/add', { for: owner, id, documents: [{ file, title }] })
  return (await records('documents', { file }))[0].id
}

async function copyOf(privateToken: string) {
  const token = tokenOf(offlinePath(await newRequest(), privateToken))
  return {
    token,
    open: async () => readSheet(await tripSheet(await newRequest(), token)),
    download: async (id: string) => tripDocument(await newRequest(), token, { id }),
  }
}

async function scene() {
  const departure = await newDeparture({
    priceCents: 123_700,
    coordinator: 'Tamar +995 555 11 22 33',
    meetingPoint: 'Under the clock',
    guide: richText(paragraph(words('Bring boots.'))),
  })
  const details = { name: 'Ana', passportNumber: 'ZX9081726', diet: 'Peanuts' }
  const guest = await party(departure, [details])
  const privateToken = tokenIn((await guest.mails('booking-confirmation'))[0])
  const ticket = await addDocument('booking', guest.id, 'Train ticket')
  return { departure, guest, privateToken, ticket, copy: await copyOf(privateToken) }
}

export function travellersSheet() {
  test('has the numbers, the notes and the documents, but no answers, money or private link', async () => {
    const company = { emergencyPhone: '+39 06 555 0199' }
    await shop.payload.updateGlobal({ slug: 'site', data: { company } })
    const { departure, privateToken, ticket, copy } = await scene()
    const map = await addDocument('departure', departure, 'Map')

    const { html, words: read, about } = await copy.open()
    expect(read).toMatch(
      /Emergency numbers .* Under the clock Documents Train ticket .* Map .* Bring boots\./,
    )
    expect(html).toContain('href="tel:+39065550199"')
    expect(html).toContain('href="tel:+995555112233"')
    expect(read).not.toMatch(/€|1,237/)
    expect(html).not.toMatch(/ZX9081726|Peanuts/)
    expect(html).not.toContain(privateToken)
    expect(about.files.filter((path) => path.includes('/documents/'))).toEqual(
      [ticket, map].map((id) => `/offline/documents/${id}?token=${copy.token}`),
    )
    expect(await (await copy.download(ticket)).text()).toContain('Train ticket')
  })

  test('its token opens nothing else, and nobody else’s document', async () => {
    const { departure, privateToken, copy } = await scene()
    const other = await party(departure, [{ name: 'Bo' }])
    expect((await copy.download(await addDocument('booking', other.id, 'Visa'))).status).toBe(410)
    expect((await call('GET', `/my-booking/statement?token=${copy.token}`)).status).toBe(404)
    expect((await tripSheet(await newRequest(), privateToken)).status).toBe(410)
  })

  test.each([
    ['its link is revoked', ({ guest }) => done(guest, 'revoke-link')],
    ['it is cancelled', ({ guest }) => done(guest, 'cancel')],
    [
      'it is handed over',
      ({ guest }) => done(guest, 'hand-over', { name: 'Eve', email: uniqueEmail() }),
    ],
    [
      'its departure is cancelled',
      ({ departure, guest }) =>
        asOwner('POST', `/departures/${departure}/cancel`, { choices: { [guest.id]: 'refund' } }),
    ],
    ['its trip is over', () => passTime(210 * DAY)],
  ])('ends for a booking when %s', async (_, end) => {
    const given = await scene()
    expect((await given.copy.open()).status).toBe(200)
    await end(given)
    expect((await given.copy.open()).status).toBe(410)
    expect((await given.copy.download(given.ticket)).status).toBe(410)
  })

  test('a traveller’s own link has a copy without the booker’s documents, which ends with that link', async () => {
    const { departure, guest, ticket, copy } = await scene()
    const map = await addDocument('departure', departure, 'Map')
    const whose = { travellerId: guest.ids[0] }
    const own = await copyOf(tokenOf((await done(guest, 'copy-traveller-link', whose)).link))
    const { words: read, about } = await own.open()
    expect(read).toContain('Documents Map')
    expect(read).not.toContain('Train ticket')
    expect(about.id).not.toBe((await copy.open()).about.id)
    expect([(await own.download(map)).status, (await own.download(ticket)).status]).toEqual([
      200, 410,
    ])
    await done(guest, 'revoke-traveller-link', whose)
    expect([(await own.open()).status, (await copy.open()).status]).toEqual([410, 200])
  })

  test('every mail’s link shares one copy, which follows a move', async () => {
    const { guest, copy } = await scene()
    const { about: before } = await copy.open()
    const departureId = await newDeparture({ startDate: '2040-05-01', endDate: '2040-05-06' })
    await done(guest, 'move', { departureId })
    const later = await copyOf(tokenIn((await guest.mails('booking-change'))[0]))
    const { about: after } = await later.open()
    expect([after.id, after.until]).toEqual([before.id, '2040-05-09T22:00:00.000Z'])
  })
}
