import type { Page } from '@playwright/test'
import { owner } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { createDeparture, createTour } from '../support/records'
import { site } from '../support/site'
import { notice, openAs, openForm } from './support/admin'
import {
  CARDS,
  confirmedBooking,
  expectUsable,
  main,
  NAME,
  payByCard,
  row,
  test,
} from './support/booking'
import { expect } from './support/test'
import { button, field, link, PHONE, title, toast, visit } from './support/visitor'

const VISA = {
  name: 'visa.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
}
const WAIVER = 'Many of the buildings on this tour are abandoned.\n\nI enter them at my own risk.'

const questions = [
  { kind: 'name', required: true },
  { kind: 'roomType' },
  { kind: 'arrival', dueDays: 14 },
  { kind: 'choice', label: 'Which camera?', choices: 'Film\nDigital', required: true },
  { kind: 'file', label: 'Your visa' },
  { kind: 'yesNo', label: 'Shall we fetch you?', askedOf: 'booking', required: true },
]

/** Unpublished at once, so that it stays out of the other tests' lists. */
async function bookedWith(fields: object, email: string, groupSize: number) {
  const tour = (await createTour(fields)).id
  const booking = await confirmedBooking((await createDeparture({ tour })).id, email, groupSize)
  await (await owner()).update('tours', tour, { _status: 'draft' })
  const path = linkIn(await waitForMail(email, /Your booking is confirmed/), '/booking?')
  return { ...booking, tour, path }
}

async function unfold(page: Page, summary: string) {
  await page.getByText(summary).click()
  return page.locator('.accordion > details[open]').last()
}

test('a companion gets their own link, answers, signs and pays, and the booker and staff see it', async ({
  page,
  email,
}) => {
  const { id, path } = await bookedWith(
    { asks: 'chosen', questions, waiver: { text: WAIVER } },
    email,
    2,
  )
  const companion = `ana.${email}`
  await page.setViewportSize(PHONE)
  await visit(page, path)
  let part = await unfold(page, 'Traveller 2: details and waiver needed')
  await field(part, 'Their email').fill(companion)
  await button(part, 'Send their link').click()
  await expect(button(part, 'Revoke it')).toBeVisible()
  part = await unfold(page, 'For the whole booking: details needed')
  await part.getByLabel('Shall we fetch you?').selectOption('No')
  await button(part, 'Save details').click()
  await expect(page.getByText('For the whole booking: complete')).toBeVisible()
  await expectUsable(page, 'the booker’s list of travellers')

  const own = linkIn(await waitForMail(companion, /Your page for/), '/booking/traveller?')
  expect(await (await visit(page, own))?.text()).not.toMatch(new RegExp(`${NAME}|fetch you|2,900`))
  await field(main(page), 'Name as in the passport').fill('Ana Ruiz')
  await main(page).getByLabel('Which camera?').selectOption('Film')
  await main(page).getByLabel('Arrival time').fill('04:10')
  await main(page)
    .getByLabel('Your visa')
    .setInputFiles({ ...VISA, buffer: Buffer.from('<html>') })
  await expect(main(page).getByLabel('Your visa')).toHaveAccessibleDescription(
    /cannot take this kind/,
  )
  await main(page)
    .getByLabel('Your visa')
    .setInputFiles({ ...VISA, buffer: Buffer.concat([VISA.buffer, Buffer.alloc(300_000)]) })
  await expect(link(page, 'visa.pdf')).toBeVisible()
  await button(page, 'Save details').click()
  await expect(main(page)).toContainText('This page is for Ana Ruiz.')

  await field(main(page), 'Your full name').fill('Ana Ruiz')
  await button(page, 'Sign the waiver').click()
  await expect(main(page).getByLabel('I have read the waiver')).toHaveAccessibleDescription(
    /required/,
  )
  await expectUsable(page, 'a traveller’s own page')
  await main(page).getByLabel('I have read the waiver').check()
  await button(page, 'Sign the waiver').click()
  await expect(row(page, 'Signed by')).toHaveText('Ana Ruiz')
  expect((await waitForMail(companion, /signed waiver/)).text).toContain(
    'I enter them at my own risk.',
  )

  await button(page, 'Pay €1,015 now').click()
  await payByCard(page, CARDS.good)
  await expect(title(page)).toHaveText('Payment received')
  await expect(row(page, 'Left to pay')).toHaveText('€0')
  await expectUsable(page, 'the outcome of a share’s payment')

  await visit(page, path)
  await expect(row(page, /from Ana Ruiz/)).toHaveText('€1,015')
  await button(await unfold(page, 'Ana Ruiz: complete, share paid'), 'Revoke it').click()
  await expect(toast(page).last()).toContainText('stopped working')
  await visit(page, own)
  await expect(title(page)).toHaveText('This link does not work')
  await expectUsable(page, 'a dead link')

  await openAs(page, site.owner, `collections/bookings/${id}`)
  await expect(page.getByRole('region', { name: 'Statement' })).toContainText('Ana Ruiz')
  const ana = page.locator('.ct-answerers > li', { hasText: 'Ana Ruiz' })
  await expect(link(ana, 'visa.pdf')).toBeVisible()
  await ana.getByText('Waiver signed by Ana Ruiz').click()
  await expect(ana).toContainText('I enter them at my own risk.')
  await button(ana, 'Correct the answers').click()
  await ana.getByLabel('Which camera?').selectOption('Digital')
  await button(ana, 'Save the answers').click()
  await expect(notice(page, 'The answers are saved.')).toBeVisible()
  await page.locator('#field-notes').fill('Rang today')
  await page.locator('#action-save').click()
  await expect(notice(page, /updated/i)).toBeVisible()
  await openForm(page, `collections/bookings/${id}`)
  await expect(ana.locator('.ct-said')).toContainText(/Digital.*visa\.pdf/)
})

test('a walk that asks nothing has no form, until staff choose a question', async ({
  page,
  email,
}) => {
  const { tour, path } = await bookedWith({ asks: 'nothing' }, email, 1)
  await visit(page, path)
  await expect(page.locator('#travellers')).toHaveCount(0)

  await openAs(page, site.owner, `collections/tours/${tour}`)
  await button(page, 'Questions').click()
  // A save while the list is hidden must not empty it.
  const autosaved = page.waitForResponse(/autosave=true/)
  await page.getByText('The standard details', { exact: true }).click()
  await autosaved
  await openForm(page, `collections/tours/${tour}`)
  await button(page, 'Questions').click()
  await page.getByText('Questions that I choose').click()
  await expect(page.getByText('Date of birth · required')).toBeVisible()
  await button(page, 'Add Question').click()
  const added = page.locator('#questions-row-9')
  await expect(added).toContainText('New question')
  await added.locator('.rs__control').click()
  await page.getByRole('option', { name: 'Your own question: text' }).click()
  await added.locator('#field-questions__9__label').fill('Shoe size')
  await page.locator('#action-save').click()
  await expect(notice(page, /updated|published/i)).toBeVisible()
  await (await owner()).update('tours', tour, { _status: 'draft' })

  await visit(page, path)
  await expect(field(await unfold(page, `${NAME}: details needed`), 'Shoe size')).toBeVisible()
})
