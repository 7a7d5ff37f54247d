import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { owner, unique, uniqueEmail } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { createDeparture, createTour, inDays, unpublishTestTours } from '../support/records'
import { openTab, type Tab } from './support/tab'

const NAME = 'Nino Müller'
const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } }
const SAVED = 'Saved on this device. It works without signal until'

/** A paid-up booking for two, on a tour of its own. */
async function bookedTrip(startsIn: number) {
  const api = await owner()
  const itinerary = [{ title: 'Bus stops', latitude: 41.7, longitude: 44.8 }]
  const departure = await createDeparture({
    tour: (await createTour({ itinerary })).id,
    ...{ startDate: inDays(startsIn), endDate: inDays(startsIn + 1), timeZone: 'UTC' },
    singleSupplementCents: 20_000,
  })
  const entry = { departureId: departure.id, name: NAME, email: uniqueEmail(), groupSize: 2 }
  const { id } = (await api.post('/api/bookings/enter', entry)).json
  await api.post(`/api/bookings/${id}/transfer`, { amountCents: 290_000, key: unique() })
  return { departureId: departure.id, id, email: entry.email }
}

const bookingOf = async (email: string) => (await (await owner()).find('bookings', { email }))[0]

afterAll(unpublishTestTours)

describe.each([
  ['WebKit', 'phone'],
  ['WebKit', 'desktop'],
  ['Firefox', 'phone'],
  ['Firefox', 'desktop'],
] as const)('%s on a %s', (browser, device) => {
  let tab: Tab
  beforeAll(async () => {
    tab = await openTab(browser, SIZES[device])
    await tab.resize()
  })
  afterAll(() => tab?.stop())

  const topOf = (selector: string) =>
    tab.run('return document.querySelector(arguments[0]).getBoundingClientRect().top', selector)

  test('a visitor finds a tour, reads it and looks at its pictures', async () => {
    await tab.visit('/')
    await tab.look('home')
    await tab.press('Decline', '.consent button')
    await tab.look('cards', 'main article')
    await tab.run('window.isSameDocument = true')
    await tab.press('Architecture Tour in Georgia', 'main article .title a')
    await tab.expectText('h1', 'Georgia')
    expect(await tab.run('return window.isSameDocument')).toBe(true)

    await tab.visit('/georgia-tour')
    await tab.expectText('main aside', 'seats left')
    await tab.look('tour')
    await tab.look('map', '#itinerary')
    await tab.look('day', '#day-2')
    await tab.press('Gallery', 'nav a')
    await expect.poll(() => topOf('#gallery')).toBeCloseTo(92, -1)
    await tab.press('', '[aria-label="Next picture"]')
    await tab.press('Enlarge')
    await tab.expectText('dialog[open] .controls', ' / ')
    await tab.look('picture')
    await tab.back()
    await expect.poll(() => tab.run('return document.querySelector("dialog[open]")')).toBeNull()
    await tab.look('dates', '#dates')
  })

  test('a card is declined, and another one books two seats', async () => {
    const { id, slug } = await createTour()
    await createDeparture({ tour: id })
    const email = uniqueEmail()
    await tab.visit(`/${slug}`)
    await tab.press('Book Now')
    await tab.press('Pay €435 Booking Fee')
    await tab.expectText('.toast', 'Please fill in all required fields')
    await tab.choose('Travellers', '2')
    await tab.fill({ 'Full name': NAME, Email: email, Phone: '+995 555 01 02 03' }, '#book')
    await tab.look('details', '#book')
    await tab.press('', '[name=acceptTerms]')
    await tab.press('Pay €870 Booking Fee')

    const pay = async (number: string) => {
      await tab.fill({ 'Card number': number, 'Expiry date': '12 / 40', CVC: '123' })
      await tab.press('Complete Booking')
    }
    await pay('4000 0000 0000 0002')
    await tab.expectText('#book [role=alert]', 'declined')
    await tab.look('payment')
    await pay('4242 4242 4242 4242')
    await tab.expectText('h1', 'Booking Confirmed!')
    await tab.look('confirmed')
    expect(await bookingOf(email)).toMatchObject({ status: 'confirmed', paidCents: 87_000 })
  })

  test('a traveller gives their details and adds a room on their private page', async () => {
    const { email } = await bookedTrip(200)
    await tab.visit(linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?'))
    await tab.expectText('#offline', SAVED)
    await tab.look('private')
    await tab.press(NAME, 'summary')
    await tab.fill({ Diet: 'No peanuts' })
    await tab.look('questions')
    await tab.press('Save details')
    await tab.expectText('.toast', 'Details saved')
    await tab.press('Add', '#extras button')
    await tab.expectText('dialog[open]', '€3,100')
    await tab.look('extra')
    await tab.press('Add it', 'dialog button')
    await tab.expectText('#extras', 'Booked, €200')
    await tab.run(`for (const part of document.querySelectorAll('details')) part.open = true`)
    await tab.press('Copy it')
    await tab.expectText('.toast', 'The link is copied')
    const { travellers, priceCents } = await bookingOf(email)
    expect([travellers[0].diet, priceCents]).toEqual(['No peanuts', 310_000])
  })

  test('the guide’s link shows today, is stored, and goes when it is revoked', async () => {
    const api = await owner()
    const { departureId, id } = await bookedTrip(0)
    await api.update('bookings', id, { travellers: [{ name: NAME, diet: 'Peanuts' }, {}] })
    const path = `/api/departures/${departureId}/guide-link`
    const copies = () =>
      tab.run(
        `return caches.keys().then((names) => names.filter((name) => name.startsWith('copy-')).length)`,
      )
    await tab.open((await api.post(path)).json.link)
    await tab.expectText('[role=status]', SAVED)
    await tab.expectText('.today:not([hidden])', 'Bus stops')
    await tab.expectText('main', 'Peanuts')
    await tab.look('guide')
    const stored = await copies()

    await api.post(`${path}/revoke`)
    await tab.run(`dispatchEvent(new Event('visibilitychange'))`)
    await tab.expectText('h1', 'This link no longer works')
    expect(await copies()).toBe(stored - 1)
  })
})
