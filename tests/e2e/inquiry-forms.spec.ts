import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/test'
import {
  button,
  countdown,
  field,
  fillIn,
  openDialog,
  pageForm,
  send,
  title,
  toast,
  tourCard,
  visit,
} from './support/visitor'

const NAME = 'ნინო Müller'

type Case = {
  form: string
  path: string
  open?: (page: Page) => Promise<Locator>
  typed: Record<string, string>
  thanks: string | RegExp
  tour?: string
  stored: object
}

const cases: Case[] = [
  {
    form: 'the contact form',
    path: '/contact',
    typed: { Message: 'Do you run <b>private</b> tours?' },
    thanks: 'Thank you for your message! We will get back to you soon.',
    stored: { source: 'Contact Page', message: 'Do you run <b>private</b> tours?' },
  },
  {
    form: 'the FAQ form',
    path: '/faq',
    typed: { Subject: 'Visas', Message: 'Do I need one?' },
    thanks: /Message sent successfully!We'll get back to you soon at \S+@example.org/,
    stored: { source: 'FAQ Page', message: 'Subject: Visas\n\nDo I need one?' },
  },
  {
    form: 'a tour’s form with no message',
    path: '/stefano-tour',
    typed: {},
    thanks: "We'll get back to you soon about the photography tour.",
    tour: 'stefano-tour',
    stored: {
      source: 'Stefano Photography Tour Page',
      message:
        'Tour Inquiry - Stefano Photography Tour\n\nI am interested in this photography tour.',
    },
  },
  {
    form: 'Reserve Spot',
    path: '/georgia-tour',
    open: (page) => openDialog(countdown(page), 'Reserve Spot'),
    typed: { Phone: '+44 (0)20 7946 0000', Message: 'A quiet room, please.' },
    thanks: "Booking request sent!We'll contact you soon to confirm your reservation.",
    tour: 'georgia-tour',
    stored: {
      source: 'Georgia Tour - Booking Countdown',
      phone: '+44 (0)20 7946 0000',
      message: expect.stringMatching(
        /^A quiet room, please.\n\nTravellers: 1\n\nUrgent booking request: Architecture Tour in Georgia.*November.*€1,450 per person.*deadline:.*October/,
      ),
    },
  },
  {
    form: 'Contact us',
    path: '/georgia-tour',
    open: (page) => openDialog(page.locator('#book'), 'Contact us'),
    typed: { Message: 'We are two.' },
    thanks: "Message sent successfully!We'll get back to you soon.",
    tour: 'georgia-tour',
    stored: {
      source: 'Georgia Architecture Tour Page',
      message: expect.stringMatching(/We are two.$/),
    },
  },
  {
    form: 'Express Interest',
    path: '/tours',
    open: (page) => openDialog(tourCard(page, 'Architecture Tour in Georgia'), 'Express Interest'),
    typed: { Message: 'Next spring?' },
    thanks: 'Thank you for your interest! We will contact you soon.',
    tour: 'georgia-tour',
    stored: {
      source: 'Tours Page',
      message: 'Interest in Architecture Tour in Georgia: Next spring?',
    },
  },
]

for (const { form: name, path, open, typed, thanks, tour, stored } of cases) {
  test(`${name} stores its message, says thanks and clears`, async ({ page, records, email }) => {
    await visit(page, path)
    const form = (await open?.(page)) ?? pageForm(page)
    await fillIn(form, { Name: NAME, Email: email, ...typed })
    await send(form)

    await expect(toast(page)).toContainText(thanks)
    await expect(page.getByRole('dialog')).toBeHidden()
    const inquiries = await records.find('inquiries', 'email', email)
    expect(inquiries).toMatchObject([{ name: NAME, status: 'new', ...stored }])
    expect(inquiries[0]?.tour ?? undefined).toBe(tour && (await records.tour(tour)).id)
    await open?.(page)
    await expect(field(form, 'Email')).toHaveValue('')
  })
}

test('what is missing or wrong is named beside its field', async ({ page }) => {
  await visit(page, '/faq')
  const form = pageForm(page)
  await send(form)
  await expect(toast(page)).toHaveText(
    'Please fill in required fieldsName, email, and message are required',
  )
  await expect(field(form, 'Name')).toBeFocused()
  await expect(field(form, 'Message')).toHaveAccessibleDescription('This field is required.')

  await fillIn(form, { Name: NAME, Email: 'nino@', Message: 'Hello' })
  await send(form)
  await expect(field(form, 'Email')).toHaveAccessibleDescription(/email address/i)
  await expect(toast(page)).toHaveText('Please check the marked field')
  await expect(field(form, 'Email')).toBeFocused()
  await expect(field(form, 'Message')).toHaveValue('Hello')
})

test('a failure keeps the typing and the focus, so that it can be sent again', async ({
  page,
  context,
  records,
  email,
}) => {
  await visit(page, '/georgia-tour')
  const dialog = await openDialog(countdown(page), 'Reserve Spot')
  await fillIn(dialog, { Name: NAME, Email: email, Message: 'A long story.' })
  await context.setOffline(true)
  await send(dialog)
  await expect(toast(page)).toContainText('Failed to send booking request. Please try again.')
  await expect(dialog).toContainText('We could not reach the server.')
  await expect(field(dialog, 'Message')).toHaveValue('A long story.')
  await expect(button(dialog, 'Send Booking Request')).toBeFocused()

  await context.setOffline(false)
  await page.keyboard.press('Enter')
  await expect(toast(page)).toContainText('Booking request sent!')
  expect(await records.find('inquiries', 'email', email)).toHaveLength(1)
})

test('a double click sends one message', async ({ page, records, email }) => {
  const held: (() => Promise<void>)[] = []
  await page.route('/api/contact', (route) => void held.push(() => route.continue()))
  await visit(page, '/contact')
  const form = pageForm(page)
  await fillIn(form, { Name: NAME, Email: email, Message: 'Only once.' })
  await button(form, 'Send Message').dblclick()
  await expect(button(form, 'Sending...')).toBeDisabled()
  await expect.poll(() => held.length).toBe(1)
  await held[0]?.()

  await expect(toast(page)).toContainText('Thank you for your message!')
  expect(held).toHaveLength(1)
  expect(await records.find('inquiries', 'email', email)).toHaveLength(1)
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('the browser checks and posts a form by itself', async ({ page, records, email }) => {
    await page.goto('/georgia-tour')
    const form = pageForm(page)
    await fillIn(form, { Name: NAME, Message: 'No scripts here.' })
    await field(form, 'Name').press('Enter')
    await expect(field(form, 'Email')).toBeFocused()
    await field(form, 'Email').fill(email)
    await field(form, 'Email').press('Enter')

    await expect(title(page)).toHaveText('Thank you')
    const { id } = await records.tour('georgia-tour')
    expect(await records.find('inquiries', 'email', email)).toMatchObject([
      { source: 'Georgia Architecture Tour Page', message: 'No scripts here.', tour: id },
    ])
  })
})

test('the contact page has the WhatsApp number', async ({ page }) => {
  await visit(page, '/contact')
  await expect(page.getByRole('link', { name: '+44 7700 900123' })).toHaveAttribute(
    'href',
    'https://wa.me/447700900123',
  )
})
