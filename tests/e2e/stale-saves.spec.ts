import type { Page } from '@playwright/test'
import { owner, unique, uniqueEmail, visitor } from '../support/api'
import { linkIn, mailTo, waitForMail } from '../support/inbox'
import { inDays } from '../support/records'
import { site } from '../support/site'
import { amend, figure, fillAndSettle, input, openAs, openForm } from './support/admin'
import { confirmedBooking, test } from './support/booking'
import { expect } from './support/test'
import { button, expectAccessible, field, toast, visit } from './support/visitor'

const conflicts = (page: Page) => page.getByRole('region', { name: /^Someone else changed/ })

/** Presses a button that saves, and gives the status once the form takes input again. */
async function save(page: Page, press = page.locator('#action-save').last()) {
  const answer = page.waitForResponse(
    // "Save" adds the first parameter, and "Publish changes" sends only the second.
    (response) =>
      response.request().method() !== 'GET' &&
      /fallback-locale|\?depth=0(&locale=\w*)?$/.test(response.url()),
  )
  await press.click()
  const status = (await answer).status()
  await expect(page.locator('form[data-form-ready=false]')).toHaveCount(0)
  return status
}

/** A party of two, with what its traveller and a colleague can do while a screen is open. */
async function party(departureId: string, email: string) {
  const { id } = await confirmedBooking(departureId, email, 2)
  const link = linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?')
  const api = await owner()
  const { travellers } = (await api.get(`/api/bookings/${id}/statement`)).json
  return {
    id,
    link,
    give: ({ index, ...details }) =>
      visitor().post(link.replace('/booking', '/api/my-booking/traveller'), {
        ...details,
        travellerId: travellers[index].id,
      }),
    change: (data: object) => api.update('bookings', id, data),
    cancel: (index: number) =>
      api.post(`/api/bookings/${id}/cancel`, { travellerId: travellers[index].id }),
    stored: async () => (await api.get(`/api/bookings/${id}?depth=0`)).json,
  }
}

test('a note and the traveller’s details both stand, save after save', async ({
  page,
  openTrip,
  email,
}) => {
  const booking = await party((await openTrip()).id, email)
  await openAs(page, site.owner, `collections/bookings/${booking.id}`)
  await input(page, 'notes').fill('a')
  const ana = { name: 'Ana', passportExpiry: '2099-01-01', diet: 'Nut allergy' }
  await booking.give({ ...ana, index: 0 })
  await booking.give({ name: 'Ben', diet: 'Vegan', index: 1 })
  expect(await save(page)).toBe(200)
  expect(await booking.stored()).toMatchObject({ notes: 'a', travellers: [ana, { name: 'Ben' }] })

  // Changed before the first keystroke, which is when Payload would demand a reload.
  await booking.cancel(0)
  const checked = page.waitForResponse((response) => 'next-action' in response.request().headers())
  await input(page, 'notes').fill('ab')
  await checked
  expect(await save(page)).toBe(200)
  await expect(page.getByText(/^1 traveller on/)).toBeVisible()
  await button(page, 'Show All').click()
  await expect(input(page, 'travellers__0__name')).toHaveValue('Ben')
  await input(page, 'travellers__0__nationality').fill('Latvian')
  expect(await save(page)).toBe(200)
  expect(await booking.stored()).toMatchObject({
    notes: 'ab',
    travellers: [{ name: 'Ben', diet: 'Vegan', nationality: 'Latvian' }],
  })
})

test('a true conflict keeps the typing, shows the other value, and is settled by choosing', async ({
  page,
  openTrip,
  email,
}) => {
  const booking = await party((await openTrip()).id, email)
  await openAs(page, site.owner, `collections/bookings/${booking.id}`)
  await input(page, 'notes').fill('Wants a window seat')
  await input(page, 'phone').fill('111')
  await booking.change({ notes: 'Arrives a day late', phone: '222' })
  expect(await save(page)).toBe(409)
  const notes = conflicts(page).getByRole('group', { name: 'Notes' })
  await expect(notes).toContainText('Arrives a day late')
  await expect(conflicts(page)).toBeInViewport()
  await expect(input(page, 'notes')).toHaveValue('Wants a window seat')
  await expect(page.locator('#action-save')).toBeEnabled()
  await expectAccessible(page, 'a conflict', '.ct-conflicts')

  // An action does not go ahead without the edits.
  await button(page, 'Send the private link').click()
  expect(await save(page, button(page, 'Save and continue'))).toBe(409)

  await notes.getByLabel('Keep what is in this form').check()
  await conflicts(page).getByRole('group', { name: 'Phone' }).getByLabel('Keep their').check()
  expect(await save(page, button(page, 'Save with these choices'))).toBe(200)
  await expect(conflicts(page)).toHaveCount(0)
  await expect(input(page, 'phone')).toHaveValue('222')
  expect(await booking.stored()).toMatchObject({ notes: 'Wants a window seat', phone: '222' })
  expect(await (await owner()).find('messages', { to: email, kind: 'booking-link' })).toEqual([])
})

test('an action saves the corrected address first, and a refresh keeps what is typed', async ({
  page,
  openTrip,
  email,
}) => {
  const booking = await party((await openTrip()).id, email)
  await openAs(page, site.owner, `collections/bookings/${booking.id}`)
  const corrected = uniqueEmail()
  await input(page, 'email').fill(corrected)
  await button(page, 'Send the private link').click()
  await button(page, 'Save and continue').click()
  await waitForMail(corrected)
  await expect(input(page, 'email')).toHaveValue(corrected)
  expect(await mailTo(email)).not.toContainEqual(
    expect.objectContaining({ subject: (await waitForMail(corrected)).subject }),
  )

  // The user types on while an action is under way, and the action then refreshes the page.
  await page.route('**/transfer', async (route) => {
    if (!route.request().postDataJSON().preview) await input(page, 'notes').fill('Typed meanwhile')
    await route.continue()
  })
  await amend(page, 'Record a payment', { 'Amount in euros': '30' })
  await expect(figure(page, 'Paid')).toHaveText('€900')
  await expect(input(page, 'notes')).toHaveValue('Typed meanwhile')
  expect(await save(page)).toBe(200)
  expect(await booking.stored()).toMatchObject({ email: corrected, notes: 'Typed meanwhile' })
})

test('settings, rich text and a drawer are merged too', async ({ page, records }) => {
  const api = await owner()
  const { name, tagline } = (await api.get('/api/globals/site')).json
  await openAs(page, site.owner)
  await openForm(page, 'globals/site')
  await input(page, 'tagline').fill('Mine')
  await api.post('/api/globals/site', { name: 'Theirs' })
  await save(page)
  const merged = (await api.get('/api/globals/site')).json
  await api.post('/api/globals/site', { name, tagline })
  expect(merged).toMatchObject({ name: 'Theirs', tagline: 'Mine' })

  const { answer } = (await api.find('faqs')).find((faq) => /"block"/.test(JSON.stringify(faq)))
  const faq = await records.create('faqs', { question: unique(), answer })
  await openForm(page, `collections/faqs/${faq.id}`)
  for (const position of [7, 8]) {
    await page.locator('[contenteditable=true] p').first().click()
    await page.keyboard.type(`Edit${position}`)
    await expect(page.locator('#action-save')).toBeEnabled()
    await api.update('faqs', faq.id, { position })
    expect(await save(page)).toBe(200)
    await expect(input(page, 'position')).toHaveValue(String(position))
  }

  const [sample] = await api.find('policies')
  const policy = await records.create('policies', {
    ...sample,
    id: undefined,
    name: unique(),
    defaultFor: null,
  })
  const departure = await records.create('departures', {
    tour: (await records.publishTour()).id,
    startDate: inDays(200),
    endDate: inDays(205),
    capacity: 8,
    priceCents: 145_000,
    policy: policy.id,
  })
  await openForm(page, `collections/departures/${departure.id}`)
  await input(page, 'policy').locator('.relationship--single-value__drawer-toggler').click()
  const drawer = page.locator('.doc-drawer form[data-form-ready=true]')
  await input(drawer, 'name').fill('Mine')
  await api.update('policies', policy.id, { name: 'Theirs', isSample: false })
  expect(await save(page)).toBe(409)
  await conflicts(page).getByLabel('Keep what is in this form').check()
  expect(await save(page)).toBe(200)
  expect(await records.find('policies', 'id', policy.id)).toMatchObject([
    { name: 'Mine', isSample: false },
  ])
})

test('a refused save leaves its mark on the field, and can be repeated', async ({
  page,
  openTrip,
  email,
}) => {
  const { id } = await openTrip()
  await confirmedBooking(id, email, 2)
  await openAs(page, site.owner, `collections/departures/${id}`)
  await fillAndSettle(page, { capacity: '1' })
  expect(await save(page)).toBe(400)
  await expect(page.locator('#action-save')).toBeEnabled()
  await expect(page.locator('.field-error')).toContainText('2 seats are sold')
})

test('a stale private page keeps what staff corrected, and writes onto nobody else', async ({
  page,
  openTrip,
  email,
}) => {
  const booking = await party((await openTrip()).id, email)
  await visit(page, booking.link)
  for (const summary of await page.locator('#travellers summary').all()) await summary.click()
  const first = page.locator('#travellers form').first()
  const second = page.locator('#travellers form').last()
  await field(first, 'Diet').fill('Vegan')
  await field(second, 'Name as in the passport').fill('Ben')
  await booking.change({ travellers: [{ name: 'Ana', diet: 'Nut allergy' }] })
  await button(first, 'Save details').click()
  await expect(field(first, 'Diet')).toHaveAccessibleDescription(/“Nut allergy”/)
  await field(first, 'Diet').fill('Vegan, nut allergy')
  await button(first, 'Save details').click()
  await expect(field(first, 'Name as in the passport')).toHaveValue('Ana')
  await expect(field(second, 'Name as in the passport')).toHaveValue('Ben')

  await booking.cancel(0)
  await button(first, 'Save details').click()
  await expect(first).toContainText('The party has changed')
  await button(second, 'Save details').click()
  await expect(page.getByText('Ben: details needed')).toBeVisible()
  await expect(toast(page).last()).toContainText('Details saved')
  const { travellers } = await booking.stored()
  expect(travellers.map(({ name, diet }) => [name, diet ?? ''])).toEqual([['Ben', '']])
})

test('the form’s own calls show an editor no booking', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  const trip = await openTrip()
  const { id } = await confirmedBooking(trip.id, email)
  await openAs(page, site.owner, `collections/bookings/${id}`)
  const sent = page.waitForRequest((request) => 'next-action' in request.headers())
  await input(page, 'notes').fill('a')
  const request = await sent
  const data = request.postData()?.replace('"renderAllFields":false', '"renderAllFields":true')
  const { cookie, ...headers } = await request.allHeaders()
  const repeat = async () => (await page.request.post(request.url(), { data, headers })).text()
  expect(await repeat()).toContain('Record a payment')
  await page.request.post('/api/users/login', { data: await records.account('editor') })
  expect(await repeat()).not.toContain('Record a payment')
})
