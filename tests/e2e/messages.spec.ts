import { unique, uniqueEmail } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { inDays } from '../support/records'
import { act, notice, openAs, openForm } from './support/admin'
import { confirmedBooking, expectUsable, NAME, test } from './support/booking'
import { expect } from './support/test'
import { button, link, PHONE, title, visit } from './support/visitor'

const PDF = {
  name: 'list.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
}

test('staff write to a departure, and the traveller reads it by mail and on the private page', async ({
  page,
  openTrip,
  records,
  email,
}) => {
  test.setTimeout(120_000)
  const trip = await openTrip()
  const booking = await confirmedBooking(trip.id, email, 2)
  await openAs(page, await records.account('staff'), `departures/${trip.id}/messages`)
  const messages = page.getByRole('region', { name: 'Messages' })
  async function compose(subject: string) {
    await button(messages, 'Write to the travellers').click()
    await messages.getByLabel('Subject').fill(subject)
    await messages
      .getByRole('textbox', { name: 'Message' })
      .fill('Dear {name},\n\nSee www.example.org/map.')
  }

  await compose('What to pack')
  await messages.getByLabel('Attachments').setInputFiles(PDF)
  await expect(link(messages, 'list.pdf')).toBeVisible()
  await button(messages, 'Preview').click()
  const recipients = messages.getByRole('list', { name: 'Recipients' }).getByRole('listitem')
  await expect(recipients).toContainText([email])
  const late = uniqueEmail()
  await confirmedBooking(trip.id, late)
  await button(messages, 'Send it now').click()
  await expect(recipients).toContainText([email, late])
  await button(messages, 'Send it now').click()
  await expect(notice(page, 'Sent to 2 recipients.')).toBeVisible()

  await compose('Your transfer')
  await messages.getByLabel('To', { exact: true }).selectOption('chosen')
  await messages.getByLabel(booking.reference).check()
  await messages.getByLabel('When').selectOption('later')
  await messages.getByLabel('Day').fill(inDays(-3))
  await button(messages, 'Preview').click()
  await expect(messages.getByLabel('Day')).toHaveAccessibleDescription(/has passed/)
  await messages.getByLabel('Day').fill(inDays(5))
  await button(messages, 'Preview').click()
  await button(messages, 'Schedule it').click()
  await button(messages, 'Change').click()
  await messages.getByLabel('Subject').fill('Your pickup')
  await button(messages, 'Preview').click()
  await button(messages, 'Schedule it').click()
  await expect(messages.locator('.ct-sent b')).toHaveText(['Your pickup', 'What to pack'])

  await button(messages, 'Change').click()
  await messages.getByLabel('Subject').fill('Your later pickup')
  await act(page, 'Cancel the message')
  await expect(messages).toContainText('Cancelled')
  await expect(messages.getByLabel('Subject')).toHaveValue('Your later pickup')
  await button(messages, 'Close').click()
  await expect(button(messages, 'Change')).toBeHidden()

  await openForm(page, `collections/bookings/${booking.id}`)
  await button(page, 'Write to them').click()
  await messages.getByLabel('Subject').fill('Your room')
  await messages.getByRole('textbox', { name: 'Message' }).fill('It is quiet.')
  await button(messages, 'Preview').dblclick()
  await button(messages, 'Send it now').dblclick()
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(
    /Your room.*Your pickup.*the message was cancelled.*What to pack.*Payment: €870/s,
  )

  const mail = await waitForMail(email, /What to pack/)
  expect(mail.attachments).toMatchObject([{ filename: 'list.pdf' }])
  await page.context().clearCookies()
  await page.setViewportSize(PHONE)
  await visit(page, linkIn(mail, '/booking'))
  const section = page.locator('#messages')
  await expect(section.getByText('Your room')).toHaveCount(1)
  await section.getByText('What to pack').click()
  await expect(section).toContainText(`Dear ${NAME},`)
  await expect(section).not.toContainText('Your pickup')
  await expect(link(section, 'www.example.org/map')).toHaveAttribute(
    'href',
    'https://www.example.org/map',
  )
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(section, 'list.pdf').click(),
  ])
  expect(download.suggestedFilename()).toBe('list.pdf')
  await expectUsable(page, 'the private page with a message')

  const api = (call: string) =>
    linkIn(mail, '/booking').replace('/booking', `/api/my-booking/${call}`)
  const { travellers } = await (await page.request.get(api('statement'))).json()
  const data = { travellerId: travellers[1].id }
  const copied = await page.request.post(api('copy-traveller-link'), { data })
  await visit(page, (await copied.json()).link)
  await expect(section.getByRole('heading', { level: 3 })).toHaveText('What to pack')
  await expect(section).not.toContainText('Your room')
  await expectUsable(page, 'a traveller’s own page with a message')
})

test('staff find a person, note something, tag them and write to them', async ({
  page,
  records,
  email,
}) => {
  test.setTimeout(90_000)
  const name = `Ana ${unique('Popa')}`
  const inquiry = await records.create('inquiries', { name, email, message: 'Is May warm?' })
  await records.create('subscribers', { email, tags: ['fair'] })
  await openAs(page, await records.account('staff'), `collections/inquiries/${inquiry.id}`)
  await link(page, 'All about this person').click()
  await expect(title(page)).toHaveText(name)

  await visit(page, '/admin/people')
  await page.getByLabel('Name, email address or phone number').fill(email)
  await page.keyboard.press('Enter')
  await link(page, name).click()
  await expect(page.getByRole('region', { name: 'Inquiries' })).toContainText('Is May warm?')
  expect(page.url()).toMatch(/\/admin\/people\/[0-9a-f]{24}$/)

  await button(page, 'Add a note').click()
  await page.getByRole('textbox', { name: 'Note' }).fill('Likes <b>stairs</b>')
  await page.getByRole('region', { name: 'Inquiries' }).getByRole('link').first().click()
  await button(page, 'Stay on this page').click()
  await button(page, 'Add a note').click()
  await expect(page.getByRole('region', { name: 'Notes' }).getByRole('listitem')).toContainText(
    'Likes <b>stairs</b>',
  )
  await page.getByLabel('New tag').fill('VIP')
  await page.keyboard.press('Enter')
  await button(page, 'Remove the tag fair').click()
  await expect(page.getByRole('list', { name: 'Tags' })).toHaveText('vip')

  await button(page, 'Write to them').click()
  await page.getByLabel('Subject').fill('About May')
  await page.getByRole('textbox', { name: 'Message' }).fill('It is.')
  await button(page, 'Preview').click()
  await button(page, 'Send it now').click()
  await expect(page.getByRole('region', { name: 'Mail' })).toContainText('About May')
  expect((await waitForMail(email, /About May/)).text).toContain('It is.')
  await page.setViewportSize(PHONE)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.width,
  )
})
