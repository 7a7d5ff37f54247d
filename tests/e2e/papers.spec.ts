import { readFile } from 'node:fs/promises'
import { owner } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { textOfPdf } from '../support/pdf'
import { inDays } from '../support/records'
import { site } from '../support/site'
import { act, openAs } from './support/admin'
import {
  beginCheckout,
  CARDS,
  confirmedBooking,
  detailsForm,
  expectConfirmed,
  expectUsable,
  main,
  NAME,
  payByCard,
  payment,
  row,
  startPaying,
  test,
} from './support/booking'
import { expect } from './support/test'
import { button, field, openDialog, visit } from './support/visitor'

const privatePage = async (email: string, subject = /Your booking is confirmed/) =>
  linkIn(await waitForMail(email, subject), '/booking?')

async function download(page, name: RegExp) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).click(),
  ])
  return textOfPdf(await readFile(await file.path()))
}

test('a company books, gets its contract by mail, and its invoice from staff', async ({
  page,
  openTrip,
  email,
}) => {
  await beginCheckout(page, await openTrip({ minimumGroup: 4 }), email)
  await detailsForm(page).getByLabel('I need an invoice').check()
  await field(detailsForm(page), 'Person or company to invoice').fill('  ')
  await field(detailsForm(page), 'Billing address').fill('Οδός Ερμού 1\nΑθήνα')
  await detailsForm(page).getByLabel('I am 18 or older').check()
  await detailsForm(page).getByRole('button', { name: /^Pay / }).click()
  await expect(field(detailsForm(page), 'Person or company to invoice')).toHaveAttribute(
    'aria-invalid',
    'true',
  )
  await expect(field(detailsForm(page), 'Full name')).not.toHaveAttribute('aria-invalid')
  await field(detailsForm(page), 'Person or company to invoice').fill('株式会社さくら')

  const { bookingId } = await startPaying(page)
  await expect(row(page, 'Group size')).toContainText(
    'If fewer than 4 have booked, we may cancel by',
  )
  await expect(payment(page).getByRole('row', { name: /^Until / })).toContainText('€391.50')
  await expect(payment(page).getByRole('region', { name: /^Standard information/ })).toContainText(
    'the organiser is Concrete Trails Sample S.r.l.',
  )
  await expectUsable(page, 'the payment step')
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
  const { attachments } = await waitForMail(email, /Your booking is confirmed/)
  expect(await textOfPdf(attachments[1].content)).toContain(NAME)

  await openAs(page, site.owner, `collections/bookings/${bookingId}`)
  await button(page, 'Issue an invoice').click()
  await expect(page.getByLabel('Person or company')).toHaveValue('株式会社さくら')
  await act(page, 'Issue an invoice')
  await page.getByRole('link', { name: /^Invoice TRIAL-[\d-]+$/ }).click()
  expect(await download(page, /Download the PDF/)).toContain('Οδός Ερμού 1')

  await page.setViewportSize({ width: 360, height: 800 })
  await visit(page, await privatePage(email))
  expect(await download(page, /^Invoice TRIAL-/)).toContain('株式会社さくら')
  expect(await download(page, /^Contract, version 1/)).toContain('Travel contract')
  await expectUsable(page, 'the private page with its papers')
})

test('a link from staff shows the trip and the scale before any way to pay', async ({
  page,
  openTrip,
  email,
}) => {
  const entry = { departureId: (await openTrip()).id, name: NAME, email, mailLink: true }
  await (await owner()).post('/api/bookings/enter', entry)
  await visit(page, await privatePage(email, /please pay to confirm/))
  await expect(main(page).getByRole('heading', { level: 2 })).toContainText([
    'Summary',
    'Before you pay',
    'Pay to confirm',
  ])
  await expect(row(page, 'Insolvency protection')).toContainText('Sample Guarantee Fund')
  await expectUsable(page, 'a link from staff')
  await button(page, 'Pay €435 now').click()
  await payByCard(page, CARDS.good)
  await expectConfirmed(page)
})

test('after new dates one booker accepts, and another leaves with everything', async ({
  page,
  openTrip,
  email,
}) => {
  const { id } = await openTrip()
  const other = `other-${email}`
  for (const address of [email, other]) await confirmedBooking(id, address)
  await (await owner()).update('departures', id, { startDate: inDays(400), endDate: inDays(405) })

  await visit(page, await privatePage(email, /dates of your tour have changed/))
  await expectUsable(page, 'the question about new dates')
  await button(page, 'Accept the new dates').click()
  await expect(main(page).getByRole('link', { name: /^Contract, version 2/ })).toBeVisible()
  await expect(button(page, 'Leave with a full refund')).toHaveCount(0)

  await visit(page, await privatePage(other, /dates of your tour have changed/))
  await button(
    await openDialog(main(page), 'Leave with a full refund'),
    'Cancel and get €435 back',
  ).click()
  await expect(main(page)).toContainText('This booking is cancelled.')
  await expect(row(page, 'Being refunded')).toHaveText('€435')
})
