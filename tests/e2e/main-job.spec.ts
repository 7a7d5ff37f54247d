import type { Page } from '@playwright/test'
import { unique } from '../support/api'
import {
  choose,
  fillFields,
  formReady,
  input,
  listReady,
  notice,
  openForm,
  photoFile,
  save,
  signIn,
} from './support/admin'
import { expect, test } from './support/test'
import {
  button,
  fillIn,
  link,
  mainMenu,
  pageForm,
  send,
  sitemapPaths,
  summary,
  title,
  toast,
  tourCard,
  visit,
} from './support/visitor'

const photos = [
  { alt: 'A red slab', caption: 'Linnahall', colour: '#a33' },
  { alt: 'A green tower', caption: 'Riga radio tower', colour: '#3a5' },
  { alt: 'A blue arcade', caption: 'Palace of Sports', colour: '#35a' },
]

async function uploadPhotos(page: Page, credit: string) {
  await button(page, 'Gallery').click()
  await button(input(page, 'gallery'), 'Create New').click()
  const files = await Promise.all(photos.map(({ alt, colour }) => photoFile(alt, colour)))
  await page.locator('.bulk-upload--add-files input[type=file]').setInputFiles(files)

  const drawer = page.locator('.bulk-upload--file-manager')
  for (const [index, { alt, caption }] of photos.entries()) {
    if (index) await button(drawer, 'Next').click()
    await expect(drawer.locator('.file-field__filename')).toHaveValue(`${alt}.jpg`)
    await fillFields(drawer, { alt, caption, credit })
    if (index === 0) {
      await button(drawer, 'Edit Image').click()
      await page.locator('[name="X %"]').fill('20')
      await page.locator('[name="Y %"]').fill('80')
      await button(page, 'Apply Changes').click()
      await expect(page.locator('.edit-upload')).toBeHidden()
    }
  }
  await button(drawer, 'Save').click()
  await expect(input(page, 'gallery').locator('.upload-relationship-details')).toHaveCount(3)
}

test('an editor publishes a fourth tour, a visitor asks about it, and staff answer', async ({
  page,
  browser,
  records,
  email,
}) => {
  test.slow()
  const mark = unique('modernism')
  const [name, path] = [`Baltic ${mark}`, `/baltic-${mark}`]
  const credit = `Ilze ${mark}`
  const year = new Date().getFullYear() + 2
  const [editor, staff] = [await records.account('editor'), await records.account('staff')]
  const visitor = await (await browser.newContext()).newPage()
  records.removeLater('gallery-images', 'credit', credit)

  const tourId = await test.step('the editor writes the tour and uploads its photos', async () => {
    await signIn(page, editor)
    await page.goto('/admin/collections/tours/create')
    await page.waitForURL(/tours\/[0-9a-f]{24}/)
    const id = new URL(page.url()).pathname.slice(-24)
    records.removeLater('tours', 'id', id)
    records.removeLater('departures', 'tour', id)
    await formReady(page)
    await fillFields(page, { title: name, places: 'Estonia and Latvia' })
    await uploadPhotos(page, credit)
    return id
  })

  await test.step('the live preview follows an edit', async () => {
    await button(page, 'Overview').click()
    await button(page, 'Live Preview').click()
    const preview = page.frameLocator('#live-preview-iframe')
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText(name)
    await preview.locator('next-route-announcer').waitFor({ state: 'attached' })
    await input(page, 'summary').fill('Concrete by the sea.')
    await expect(preview.getByText('Concrete by the sea.')).toBeVisible()
  })

  await test.step('a visitor sees nothing of the draft', async () => {
    for (const hidden of [path, `/preview/${tourId}`]) {
      expect((await visitor.goto(hidden))?.status()).toBe(404)
    }
    await visit(visitor, '/tours')
    expect(await visitor.content()).not.toContain(mark)
    expect(await sitemapPaths(visitor.request)).not.toContain(path)
  })

  await test.step('the editor publishes', async () => {
    await page.locator('#action-save').click()
    await expect(notice(page, /success/i)).toBeVisible()
    await expect(input(page, 'slug')).toHaveValue(path.slice(1))
  })

  await test.step('staff add a departure in euros and days', async () => {
    await signIn(page, staff)
    await openForm(page, 'collections/departures/create')
    await choose(page, 'tour', name)
    await input(page, 'startDate').pressSequentially(`0505${year}`)
    await fillFields(page, { endDate: `${year}-05-11`, capacity: '6' })
    await input(page, 'priceCents').pressSequentially('1890.50')
    await save(page)
    expect(await records.find('departures', 'tour', tourId)).toMatchObject([
      { startDate: `${year}-05-05`, endDate: `${year}-05-11`, priceCents: 189_050 },
    ])
  })

  await test.step('the visitor finds it in the sitemap, cards, footer and menu', async () => {
    expect(await sitemapPaths(visitor.request)).toContain(path)
    for (const list of ['/', '/tours']) {
      await visit(visitor, list)
      await expect(tourCard(visitor, name)).toContainText('€1,890.50 per person')
    }
    await expect(link(visitor.getByRole('contentinfo'), name)).toHaveAttribute('href', path)
    await button(mainMenu(visitor), 'Tours').click()
    await link(mainMenu(visitor), name).click()
    await expect(title(visitor)).toHaveText(name)
    await expect(summary(visitor)).toContainText('6 seats left')

    const cover = visitor.getByRole('img', { name: 'A red slab' }).first()
    await expect(cover).toHaveCSS('object-position', '20% 80%')
    await expect(cover).not.toHaveJSProperty('naturalWidth', 0)
    const gallery = visitor.getByRole('group', { name: 'Pictures' })
    for (const { alt, caption } of photos) {
      await expect(gallery.getByRole('img')).toHaveAttribute('alt', alt)
      await expect(gallery).toContainText(`${caption} · ${credit}`)
      await button(gallery, 'Next picture').click()
    }
  })

  await test.step('the visitor sends an inquiry', async () => {
    const form = pageForm(visitor)
    await fillIn(form, { Name: `Nino ${mark}`, Email: email, Message: 'May I bring a tripod?' })
    await send(form)
    await expect(toast(visitor)).toContainText('Message sent successfully!')
    await visitor.context().close()
  })

  await test.step('staff read it, and give it a status and notes', async () => {
    await page.goto('/admin/collections/inquiries')
    await listReady(page)
    await expect(page.getByRole('row', { name: email })).toContainText(`${name} Page`)
    await link(page, `Nino ${mark}`).click()
    await formReady(page)
    await expect(page.getByRole('region', { name: 'What they asked' })).toContainText(
      'May I bring a tripod?',
    )
    await choose(page, 'status', 'Replied')
    await input(page, 'notes').fill('Said yes.')
    await save(page)
    expect(await records.find('inquiries', 'email', email)).toMatchObject([
      { status: 'replied', notes: 'Said yes.', tour: tourId },
    ])
  })
})
