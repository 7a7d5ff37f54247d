import { expect, test } from 'vitest'
import { beforePaying } from '@/features/sales/bookings/contract'
import { unique, uniqueEmail } from '../../../support/api'
import { goLive } from '../../../support/go-live'
import { COMPANY, readPdf, setGlobal } from '../../../support/papers'
import { asOwner, asStaff, newDeparture, newRequest, traveller } from '../../../support/shop'
import { contractsOf, describedTour, legalPage, OCTOBER, on } from './scene'

const FORM = '/legal/package-travel'

const tasksBeforeBooking = async () =>
  (await asOwner('GET', '/launch-checklist')).json.items
    .find(({ label }) => label === 'Information before booking')
    .tasks.map(({ text }) => text)

export function information() {
  test('checkout gives the trip’s facts, the filled form, and the scale in dates and euros', async () => {
    on('2031-03-01')
    await setGlobal('site', { company: COMPANY })
    await legalPage(FORM, 'XY is insured with YZ ({insurer contact}). XYZ stays.')
    const { departure } = await describedTour()
    const { information, scale } = (await traveller(departure, { groupSize: 2 }).hold()).json

    expect(Object.fromEntries(information.facts.flatMap(({ rows }) => rows))).toMatchObject({
      Lodging: 'Hotel Beton, three stars',
      'Reduced mobility': 'Many stairs',
      'Group size':
        'At most 8 travellers. If fewer than 4 have booked, we may cancel by 11 September 2031, and refund everything.',
      'Insolvency protection': 'Sicher AG, Kai 9, Wien, claims@sicher.example',
      'Emergency phone': '+43 660 000',
    })
    expect(information.form.blocks).toContainEqual({
      type: 'text',
      text: 'Beton Reisen GmbH is insured with Sicher AG (Kai 9, Wien, claims@sicher.example). XYZ stays.',
    })
    expect(scale[0].head).toEqual([
      'When',
      'Refund if you have paid €600',
      'Refund if you have paid €2,000',
    ])
    expect(scale[0].rows.map(([when, ...back]) => [when.split('\n')[0], ...back])).toEqual([
      ['Until 2 July 2031', '€540', '€1,800'],
      ['3 July – 2 August 2031', '€300', '€1,000'],
      ['3 August – 1 September 2031', '€150', '€500'],
      ['From 2 September 2031', '€0', '€0'],
    ])
  })

  test('the scale leaves out what is past, and agrees with what cancelling gives', async () => {
    on('2031-08-10')
    const guest = traveller((await describedTour()).departure)
    const { scale } = (await guest.hold()).json
    expect(scale[0].rows.map(([when, ...back]) => [when.split('\n')[0], ...back])).toEqual([
      ['Until 1 September 2031', '€250'],
      ['From 2 September 2031', '€0'],
    ])
    await guest.book()
    on('2031-09-01')
    expect((await guest.act('cancel', { preview: true })).json.preview.proposedRefundCents).toBe(
      25_000,
    )
    on('2031-09-02')
    expect((await guest.act('cancel', { preview: true })).json.preview.proposedRefundCents).toBe(0)
  })

  test('a one-day walk has a start time, and no form, insurer or nights', async () => {
    on('2031-03-01')
    await setGlobal('site', { company: COMPANY })
    await legalPage(FORM, 'The package form.')
    const walk = { startDate: '2031-06-01', endDate: '2031-06-01', startTime: '9.30' }
    const guest = traveller(await newDeparture({ ...walk, timeZone: 'Europe/Vienna' }))
    expect((await guest.hold()).json.information.form.blocks).toEqual([])
    await guest.book()
    const text = await readPdf(`/contracts/${(await contractsOf(guest))[0].id}/pdf`)
    expect(text).toContain('Booking contract')
    expect(text).toContain('1 June 2031 at 09:30')
    expect(text).not.toMatch(/package form|Sicher AG|Nights/)
    const [mail] = await guest.mails('booking-confirmation')
    expect(mail.attachments[0].content).toContain('DTSTART:20310601T073000Z')
    expect(mail.text).toContain(
      'Beton Reisen GmbH · Ringstraße 4, 1010 Wien · VAT number: ATU11111111',
    )
  })

  test.each(['stripe', 'transfer'])(
    'a link from staff takes no payment by %s for a text or dates that have changed since they were shown',
    async (method) => {
      on('2031-03-01')
      const { tour, departure } = await describedTour()
      const entry = { departureId: departure, name: 'Ion', email: uniqueEmail(), mailLink: true }
      const guest = traveller(departure)
      guest.id = (await asStaff('POST', '/bookings/enter', entry)).json.id
      const shown = async () =>
        (await beforePaying(await newRequest(), await guest.booking())).information.id
      const lodge = (lodging) => asOwner('PATCH', `/tours/${tour}`, { practical: { lodging } })
      const pay = (particulars) =>
        guest.byLink('POST', `pay/${method}`, { particulars }, 'booking-link')

      await legalPage('/terms', 'Our terms.')
      const first = await shown()
      await asStaff('POST', '/departures', { ...OCTOBER, tour, capacity: 2, priceCents: 5000 })
      expect(await shown(), 'after another departure is added').toBe(first)
      await asStaff('PATCH', `/departures/${departure}`, { endDate: '2031-10-03' })
      expect((await pay(first)).json).toMatchObject({ code: 'booking-changed' })

      const old = await shown()
      await lodge('A hostel')
      expect((await pay(old)).json).toMatchObject({ code: 'booking-changed' })
      expect((await guest.booking()).termsAcceptedAt).toBeFalsy()
      expect((await pay(await shown())).status).toBe(200)

      await lodge('A tent')
      await guest.transfer(30_000)
      const text = await readPdf(`/contracts/${(await contractsOf(guest))[0].id}/pdf`)
      expect(text).toContain('A hostel')
      expect((await guest.booking()).answerBy).toBeNull()
      expect(text).toContain('Terms accepted 1 March 2031')
    },
  )

  test('the checklist names what is missing, until it is there', async () => {
    on('2031-03-01')
    const { tour } = await describedTour()
    await newDeparture({ tour, startDate: '2031-06-01', endDate: '2031-06-01' })
    expect(await tasksBeforeBooking()).toEqual([
      expect.stringMatching(/^Missing company details: legal name, address, .*insolvency insurer/),
      expect.stringContaining('standard information form'),
      'Missing from Slabs of Vienna: Meals; Transport; Language; Passports, visas and health',
      'No start time: Slabs of Vienna, 1 June 2031',
    ])
    await setGlobal('site', { company: { ...COMPANY, insurer: '' } })
    await legalPage(FORM, 'XY and YZ')
    expect((await tasksBeforeBooking()).slice(0, 2)).toEqual([
      'Missing company details: insolvency insurer',
      'The standard information form still has blanks: YZ',
    ])
  })

  test('a live site prints no sample company', async () => {
    await setGlobal('site', { company: { ...COMPANY, isSample: true } })
    const departureId = await newDeparture()
    goLive()
    const guest = traveller(departureId)
    const entry = { departureId, name: 'Ion', email: uniqueEmail(), key: unique() }
    guest.id = (await asStaff('POST', '/bookings/enter', entry)).json.id
    await guest.transfer(30_000)
    const [mail] = await guest.mails('booking-confirmation')
    const contract = await readPdf(`/contracts/${(await contractsOf(guest))[0].id}/pdf`)
    expect(mail.text + contract).not.toMatch(/Beton Reisen|Sicher AG/)
  })
}
