import { expect, test } from 'vitest'
import { guideSheet } from '@/features/trips/guide-link/guide-sheet'
import { setClock } from '@/lib/base/clock'
import { unique } from '../../../support/api'
import { done } from '../../../support/desk'
import { goLive } from '../../../support/go-live'
import { giveRoom, guideLink, party } from '../../../support/on-the-trip'
import { paragraph, richText, words } from '../../../support/rich-text'
import {
  asOwner,
  asStaff,
  call,
  CLERK,
  DAY,
  dayIn,
  newDeparture,
  newRequest,
  passTime,
  records,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'

const PASSPORT = {
  passportNumber: 'ZX9081726',
  birthDate: '1971-03-09',
  nationality: 'Latvian',
  passportExpiry: '2044-05-06',
}
const PASSPORT_WORDS = /ZX9081726|1971|Latvian|2044/g

const changeDates = (id: string, from: number, to: number) =>
  shop.payload.update({
    collection: 'departures',
    id,
    data: { startDate: dayIn(from), endDate: dayIn(to) },
  })

export function guidesLink() {
  test('shows people with allergies first, their numbers, rooms, arrivals and the plan with its light', async () => {
    const day = { title: 'Bus stops', description: richText(paragraph(words('Leave at dawn.'))) }
    const itinerary = [{ ...day, latitude: 41.7, longitude: 44.8 }]
    const { id: tour } = await shop.payload.create({
      collection: 'tours',
      data: { title: 'Concrete', slug: unique('concrete'), _status: 'published', itinerary },
    })
    const coordinator = 'Tamar +995 555 11 22 33'
    const departure = await newDeparture({ tour, coordinator, timeZone: 'Asia/Tbilisi' })
    const flight = { arrivalDate: dayIn(200), arrivalTime: '04:10', arrivalFlight: 'LO 723' }
    const { ids } = await party(
      departure,
      [
        { name: 'Ana', diet: 'None', emergencyContact: 'Ion, +40 721 000 111', ...flight },
        { name: 'Zed <img src=x>', diet: 'Peanuts', medicalNotes: 'Carries an EpiPen' },
      ],
      { phone: '+44 (0)20 7946 0018' },
    )
    await giveRoom(departure, 'twin', ...ids)

    const { status, headers, html, words: read } = await (await guideLink(departure)).open()
    expect([status, headers.get('Cache-Control')]).toEqual([200, 'no-store'])
    expect(read).toMatch(
      /2 travellers Zed .*? Allergies and diet Peanuts Medical notes Carries an EpiPen Phone/,
    )
    expect(read).toMatch(/Rooms 1 · Twin Ana Zed .* Arrivals .* 04:10 · LO 723 Ana/)
    expect(read).toMatch(/Day 1 .* Bus stops Leave at dawn\. Sunrise 0\d:\d\d Sunset/)
    expect(read).not.toContain('None')
    expect(html).not.toContain('<img')
    for (const number of ['+442079460018', '+40721000111', '+995555112233'])
      expect(html).toContain(`href="tel:${number}"`)
  })

  test('does not pass off the requests of a booker who has left as their companion’s', async () => {
    const departure = await newDeparture()
    const requests = { specialRequests: 'I am allergic to nuts' }
    const guest = await party(departure, [{ name: 'Ana' }, { name: 'Zed' }], requests)
    await done(guest, 'cancel', { travellerId: guest.ids[0] })
    expect((await (await guideLink(departure)).open()).words).toContain(
      '1 traveller Zed Requests from Ana, who booked I am allergic to nuts',
    )
  })

  test('has no money, no staff notes, nobody unconfirmed and no other departure', async () => {
    const departure = await newDeparture({ priceCents: 123_700, singleSupplementCents: 31_900 })
    const guest = await party(departure, [{ name: 'Ana' }], { singleRooms: 1 })
    await done(guest, 'charge', { label: 'Late fee', amountCents: 4321 })
    await shop.payload.update({ collection: 'bookings', id: guest.id, data: { notes: 'Owes us' } })
    await giveRoom(departure, 'single', guest.ids[0])
    await traveller(departure, { name: 'Unpaid' }).hold()
    await party(await newDeparture(), [{ name: 'Elsewhere' }])

    const link = await guideLink(departure, { showsPassports: true })
    const { html, about, words: read } = await link.open()
    expect(read).toContain('1 traveller Ana')
    expect(html.replaceAll(about.id, '')).not.toMatch(
      /€|\bEUR\b|cents|price|\bpa(id|ys)\b|\bdue\b|1,?237|\b319|43\.?21|Late fee|Owes us|Unpaid|Elsewhere/i,
    )
    expect((await call('GET', `/my-booking/statement?token=${link.token}`)).status).toBe(404)
    const [mail] = await guest.mails('booking-confirmation')
    for (const token of [tokenIn(mail), '', link.token.slice(0, -3)])
      expect((await guideSheet(await newRequest(), token)).status).toBe(410)
  })

  test('shows passport data only while staff allow it', async () => {
    const departure = await newDeparture()
    await party(departure, [{ name: 'Ana', ...PASSPORT }])
    const link = await guideLink(departure)
    const shown = async () =>
      (await link.open()).html.replaceAll(link.linkId, '').match(PASSPORT_WORDS) ?? []
    expect(await shown()).toEqual([])
    expect((await link.act('passports', { showsPassports: 'yes' })).status).toBe(400)
    await link.act('passports', { showsPassports: true })
    expect(await shown()).toHaveLength(4)
    await link.act('passports', { showsPassports: false })
    expect(await shown()).toEqual([])
  })

  test('is revoked for good, and the log says who made, copied and revoked it', async () => {
    const departure = await newDeparture()
    const first = await guideLink(departure)
    await first.act('copy')
    for (let times = 0; times < 2; times++) expect((await first.act('revoke')).status).toBe(200)
    expect((await first.act('copy')).status).toBe(409)
    const second = await guideLink(departure, { showsPassports: true })
    for (const name of ['revoke', 'copy', 'passports'])
      expect((await first.act(name, { showsPassports: false })).status).toBe(409)
    expect([(await first.open()).status, (await second.open()).status]).toEqual([410, 200])

    const logged = await records('audit-log', { record: departure, action: 'guide-link' })
    expect(logged.map(({ actor, summary }) => [actor, summary.replace(/.*: /, '')])).toEqual([
      [CLERK, 'made, without passport data'],
      [CLERK, 'copied, without passport data'],
      [CLERK, 'revoked'],
      [CLERK, 'made, with passport data'],
    ])
  })

  test('two who make it at once get one link, and never passports that they did not ask for', async () => {
    const departure = await newDeparture()
    const [one, other] = await Promise.all([guideLink(departure), guideLink(departure)])
    expect(one.linkId).toBe(other.linkId)
    await one.act('passports', { showsPassports: true })
    expect((await asStaff('POST', `/departures/${departure}/guide-link`, {})).status).toBe(409)
  })

  test('ends at local midnight, three days after the last day', async () => {
    const dates = { startDate: '2040-05-01', endDate: '2040-05-06', timeZone: 'Asia/Tbilisi' }
    const departure = await newDeparture(dates)
    const link = await guideLink(departure)
    setClock(new Date('2040-05-09T19:59:59Z'))
    expect((await link.open()).about.until).toBe('2040-05-09T20:00:00.000Z')
    passTime(1000)
    expect((await link.open()).status).toBe(410)
    const again = await asStaff('POST', `/departures/${departure}/guide-link`, {})
    expect([again.status, again.json.message]).toEqual([409, expect.stringContaining('is over')])
  })

  test('follows a postponed trip, but new dates do not revive it', async () => {
    const departure = await newDeparture({ startDate: dayIn(1), endDate: dayIn(2) })
    const link = await guideLink(departure)
    await changeDates(departure, 20, 21)
    passTime(10 * DAY)
    expect((await link.open()).status).toBe(200)
    passTime(20 * DAY)
    await changeDates(departure, 300, 301)
    expect((await link.open()).status).toBe(410)
    expect((await (await guideLink(departure)).open()).status).toBe(200)
  })

  test('ends with a departure that is cancelled or deleted', async () => {
    const [cancelled, deleted] = [await newDeparture(), await newDeparture()]
    const links = [await guideLink(cancelled), await guideLink(deleted)]
    const reply = await asOwner('POST', `/departures/${cancelled}/cancel`, {})
    expect(reply.status, reply.text).toBe(200)
    await asOwner('DELETE', `/departures/${deleted}`)
    for (const link of links) expect((await link.open()).status).toBe(410)
  })

  test('leaves trial bookings out on a live site', async () => {
    const departure = await newDeparture()
    await party(departure, [{ name: 'Trial' }])
    const link = await guideLink(departure)
    goLive()
    expect((await link.open()).words).toContain('Nobody has a confirmed booking yet.')
  })
}
