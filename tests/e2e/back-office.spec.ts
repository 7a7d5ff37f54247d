import { unique } from '../support/api'
import { site } from '../support/site'
import {
  choose,
  fillFields,
  formReady,
  input,
  notice,
  openAs,
  openForm,
  save,
  signIn,
} from './support/admin'
import { expect, test } from './support/test'
import { button } from './support/visitor'

test('staff enter an inquiry taken by phone', async ({ page, records }) => {
  const name = `Caller ${unique()}`
  const tour = await records.tour('georgia-tour')
  await signIn(page, await records.account('staff'))
  records.removeLater('inquiries', 'name', name)

  await openForm(page, 'collections/inquiries/create')
  await fillFields(page, { name, phone: '+995 555 01 02 03', notes: 'Call back on Monday.' })
  await choose(page, 'tour', tour.title)
  await save(page)

  await expect(page).toHaveURL(/inquiries\/[0-9a-f]{24}/)
  expect(await records.find('inquiries', 'name', name)).toMatchObject([
    {
      phone: '+995 555 01 02 03',
      notes: 'Call back on Monday.',
      source: 'Phone',
      status: 'new',
      tour: tour.id,
    },
  ])
})

test('staff add, change and delete a subscriber, and see a mistake at its field', async ({
  page,
  email,
  records,
}) => {
  const submit = () => page.locator('#action-save').click()
  records.removeLater('subscribers', 'email', email)
  await openAs(page, site.owner, 'collections/subscribers/create')
  await submit()
  await expect(notice(page, 'Failed to add email. This field is required.')).toBeVisible()
  await expect(page.locator('.email .field-error')).toHaveText('This field is required.')

  await fillFields(page, { email })
  await expect(page.locator('.email .field-error')).toBeHidden()
  await submit()
  await expect(notice(page, 'Email added successfully')).toBeVisible()
  await page.waitForURL(/subscribers\/[0-9a-f]{24}/)
  await expect(button(page, 'Send confirmation')).toBeVisible()
  await formReady(page)
  await fillFields(page, { name: 'Nino' })
  await submit()
  await expect(notice(page, 'Email updated successfully')).toBeVisible()

  await page.locator('.doc-controls__popup .popup-button').click()
  await page.locator('#action-delete').click()
  await expect(page.getByRole('dialog')).toContainText(
    'Are you sure you want to delete this email?',
  )
  await button(page, 'Confirm').click()
  await expect(notice(page, 'Email deleted successfully')).toBeVisible()
  expect(await records.find('subscribers', 'email', email)).toEqual([])
})

test('an editor is told what to do with a damaged photo', async ({ page, records }) => {
  const alt = `From a phone ${unique()}`
  await signIn(page, await records.account('editor'))
  await openForm(page, 'collections/gallery-images/create')
  await page.locator('input[type=file]').setInputFiles({
    name: 'IMG_0001.HEIC',
    mimeType: 'image/heic',
    buffer: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'),
  })
  await input(page, 'alt').fill(alt)
  await page.locator('#action-save').click()

  await expect(notice(page, 'This file is damaged')).toContainText('as a JPEG')
  await expect(input(page, 'alt')).toHaveValue(alt)
  expect(await records.find('gallery-images', 'alt', alt)).toEqual([])
})

test('deleting a photo in use says where it is used', async ({ page, records }) => {
  const tour = await records.tour('moldova-tour')
  const photo = String(tour.gallery?.[0])
  await signIn(page, await records.account('editor'))
  await openForm(page, `collections/gallery-images/${photo}`)
  await page.locator('.doc-controls__popup .popup-button').click()
  await page.locator('#action-delete').click()
  await button(page, 'Confirm').click()

  await expect(notice(page, 'This photo is used by')).toContainText(tour.title)
  expect(await records.find('gallery-images', 'id', photo)).toHaveLength(1)
})
