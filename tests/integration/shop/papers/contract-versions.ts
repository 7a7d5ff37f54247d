import { expect, test } from 'vitest'
import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { waitForMail } from '../../../support/inbox'
import { COMPANY, pdfAt, readPdf, setGlobal } from '../../../support/papers'
import { textOfPdf } from '../../../support/pdf'
import { ask, collectionsHolding } from '../../../support/people'
import { asOwner, call, records, shop, tokenIn, traveller } from '../../../support/shop'
import { contractsOf, describedTour, legalPage, on } from './scene'

const textOf = ({ id }) => readPdf(`/contracts/${id}/pdf`)

export function contractVersions() {
  test('arrives with the confirmation, as it was accepted and not as it was later edited', async () => {
    on('2031-03-01')
    await setGlobal('site', { company: COMPANY })
    const rewriteTerms = await legalPage('/terms', 'Dogs are welcome.')
    const { tour, departure } = await describedTour()
    const guest = traveller(departure, { name: 'ნინო ბერიძე', specialRequests: 'No nuts' })
    await guest.start()
    await rewriteTerms('Dogs are banned.')
    await asOwner('PATCH', `/tours/${tour}`, { itinerary: [{ title: 'A car park' }], included: [] })
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks()

    await modelOf(shop.payload, 'messages').deleteMany({ to: { $ne: guest.email } })
    await deliverMail(shop.payload, { bulk: false })
    const { attachments } = await waitForMail(guest.email, /confirmed/)
    const { reference } = await guest.booking()
    expect(attachments.map(({ filename }) => filename)).toEqual([
      'tour.ics',
      `contract-${reference}-v1.pdf`,
    ])
    const text = await textOfPdf(attachments[1].content)
    for (const words of [
      'Travel contract',
      'Beton Reisen GmbH',
      'ნინო ბერიძე',
      'No nuts',
      'Day 1, 1 October 2031: Wotruba church We meet at dawn.',
      'Six nights',
      'Dogs are welcome.',
      'The balance is due 60 days before',
      'Full price €1,000',
      '1 March 2031 €300 2 August 2031 €700',
      'Sicher AG',
      'We answer for every service.',
    ])
      expect(text).toContain(words)
    expect(text).not.toMatch(/banned|car park/)

    await setGlobal('site', { company: { legalName: 'Renamed KG' } })
    const [contract] = await contractsOf(guest)
    expect((await pdfAt(`/contracts/${contract.id}/pdf`)).equals(attachments[1].content)).toBe(true)
    expect(await collectionsHolding('No nuts')).toEqual([])
  })

  test('each amendment makes one version, with the accepted texts; a preview or a payment makes none', async () => {
    on('2031-03-01')
    const { tour, departure } = await describedTour()
    const guest = await traveller(departure).book()
    await asOwner('PATCH', `/tours/${tour}`, { practical: { lodging: 'A tent' } })
    await guest.act('charge', { label: 'Drone permit', amountCents: 5000, preview: true })
    await guest.transfer(10_000)
    expect(await contractsOf(guest)).toHaveLength(1)

    await done(guest, 'charge', { label: 'Drone permit', amountCents: 5000 })
    await done(guest, 'add-traveller', { name: 'Ion Popa', mail: false })
    await guest.drop(1, { approve: true, refundCents: undefined })
    const versions = await contractsOf(guest)
    expect(versions.map(({ version }) => version)).toEqual([1, 2, 3, 4])
    const [first, second, third, fourth] = await Promise.all(versions.map(textOf))
    expect(first).toContain('Full price €1,000')
    expect(second).toMatch(/Replaces Version 1.*Drone permit €50 Full price €1,050.*Hotel Beton/)
    expect(third).toContain('Party 2 travellers')
    expect(third, 'a companion could not be erased from it').not.toContain('Ion Popa')
    expect(fourth).toContain('Party 1 traveller')
    const [mail] = await guest.mails('booking-statement')
    expect(mail.attachments).toMatchObject([{ filename: expect.stringMatching(/-v2\.pdf$/) }])
  })

  test('a move to another tour takes that tour’s description, and keeps the terms', async () => {
    on('2031-03-01')
    const rewriteTerms = await legalPage('/terms', 'Dogs are welcome.')
    const guest = await traveller((await describedTour()).departure).book()
    const other = await describedTour()
    await asOwner('PATCH', `/tours/${other.tour}`, { practical: { lodging: 'A yurt' } })
    await rewriteTerms('Dogs are banned.')
    await done(guest, 'move', { departureId: other.departure })
    await asOwner('PATCH', `/tours/${other.tour}`, { practical: { lodging: 'A tent' } })
    await done(guest, 'charge', { label: 'Visa', amountCents: 100 })
    expect(await textOf((await contractsOf(guest))[2])).toMatch(/A yurt.*Dogs are welcome/)
  })

  test('a link opens its holder’s own versions only, and an erasure takes each holder’s', async () => {
    on('2031-03-01')
    const { departure } = await describedTour()
    const name = unique('Nino')
    const guest = await traveller(departure, { name }).book()
    const [theirs] = await contractsOf(await traveller(departure).book())
    const email = uniqueEmail()
    await done(guest, 'hand-over', { name: 'Ion Popa', email })
    const [old, own] = await contractsOf(guest)
    const token = tokenIn((await records('messages', { to: email }))[0])
    const path = ({ id }) => `/my-booking/paper?token=${token}&id=${id}`
    const text = await readPdf(path(own), {})
    expect(text).toContain('Ion Popa')
    expect(text).not.toContain(name)
    for (const other of [old, theirs]) expect((await call('GET', path(other))).status).toBe(404)

    await ask('erase', guest.email)
    expect((await asOwner('GET', `/contracts/${old.id}/pdf`)).status).toBe(410)
    expect(await textOf(own)).toContain('Ion Popa')
    on('2031-11-01')
    expect((await ask('erase', email)).waiting).toEqual([])
    expect((await asOwner('GET', `/contracts/${own.id}/pdf`)).status).toBe(410)
  })

  test('a booking from before there were contracts gets one only when staff ask', async () => {
    on('2031-03-01')
    const guest = await traveller((await describedTour()).departure).book()
    await untypedCollection(shop.payload, 'contracts').deleteMany({})
    await done(guest, 'charge', { label: 'Visa', amountCents: 100 })
    expect(await contractsOf(guest)).toEqual([])
    await done(guest, 'issue-contract')
    expect((await guest.act('issue-contract')).status).toBe(409)
    expect(await contractsOf(guest)).toHaveLength(1)
    expect(await guest.mails('contract')).toMatchObject([{ attachments: [{ isPaper: true }] }])

    await asOwner('PATCH', `/bookings/${guest.id}`, { name: 'Nino Beridzé' })
    await done(guest, 'issue-contract', { after: 1 })
    expect(await textOf((await contractsOf(guest))[1])).toContain('Nino Beridzé')
  })
}
