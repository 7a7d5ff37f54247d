import { owner } from '../support/api'
import { site } from '../support/site'
import { act, bookingState, input, listReady, openAs, openForm, save } from './support/admin'
import { confirmedBooking, expectUsable, NAME, test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible, PHONE, title } from './support/visitor'

test('a booking leads with the name and the next step, on a phone, in light and dark', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip()
  const { id, reference } = await confirmedBooking(trip.id, email, 2)
  await (await owner()).post(`/api/bookings/${id}/note`, { text: 'Rang today' })
  await openAs(page, site.owner, `collections/bookings/${id}`)
  await expect(title(page)).toHaveText(NAME)
  await expect(bookingState(page)).toHaveText('Confirmed')
  await expect(page.locator('form :is(input, textarea, select):disabled:visible')).toHaveCount(0)
  await expectUsable(page, 'a booking')

  await page.setViewportSize(PHONE)
  for (const value of ['light', 'dark']) {
    await page
      .context()
      .addCookies([{ name: 'payload-theme', value, url: page.url().split('/admin')[0] }])
    await openForm(page, `collections/bookings/${id}`)
    await expect(page.locator('html')).toHaveAttribute('data-theme', value)
    const next = page.getByRole('region', { name: 'Next step' })
    await expect(next).toContainText('€2,030 is due on')
    await expect(button(next, 'Record a payment')).toBeInViewport()
    await expectUsable(page, `a booking on a phone, ${value}`)
  }

  await page.goto(`/admin/collections/bookings?search=${reference}`)
  await listReady(page)
  const row = page.locator('tbody tr')
  await expect(row).toHaveText([
    RegExp(`${NAME}${trip.title}.*Confirmed€2,030 due by .*${reference}`),
  ])
  await expect(row.getByText('€2,030 due')).toBeInViewport({ ratio: 1 })
  await expectAccessible(page, 'the list of bookings', 'tbody .cell-status, tbody .cell-dueCents')
})

test('a note saves no field, and neither it, a save nor a link loses what is typed', async ({
  page,
  openTrip,
  email,
}) => {
  const trip = await openTrip()
  const { id } = await confirmedBooking(trip.id, email)
  const api = await owner()
  await openAs(page, site.owner, `collections/bookings/${id}`)
  await api.update('bookings', id, { travellers: [{ passportNumber: 'AB 123' }] })
  const timeline = page.getByRole('region', { name: 'Timeline' })
  const note = timeline.getByLabel('Add a note')
  const stored = async () => (await api.get(`/api/bookings/${id}?depth=0`)).json

  await input(page, 'phone').fill('111')
  await note.fill('<b>Rang</b> today')
  await button(timeline, 'Add the note').click()
  await expect(timeline.getByRole('listitem').first()).toContainText('<b>Rang</b> today')
  await expect(input(page, 'phone')).toHaveValue('111')
  expect((await stored()).phone).toBeFalsy()

  await note.fill('Half a thought')
  await save(page)
  expect(await stored()).toMatchObject({ phone: '111', travellers: [{ passportNumber: 'AB 123' }] })
  await act(page, 'Delete')
  await expect(timeline).not.toContainText('Rang')
  await expect(note).toHaveValue('Half a thought')

  const toTrip = page.locator('.ct-booking-head').getByRole('link', { name: trip.title })
  await toTrip.click()
  await button(page, 'Stay on this page').click()
  await expect(note).toHaveValue('Half a thought')
  await toTrip.click()
  await button(page, 'Leave anyway').click()
  await expect(page).toHaveURL(`/admin/departures/${trip.id}`)
})
