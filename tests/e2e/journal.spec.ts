import { unique } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { formReady, input, notice, openAs, openNewDraft, save } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible, field, PHONE, title, visit } from './support/visitor'

test('staff write an article, readers find it, and it becomes an announcement', async ({
  page,
  records,
}) => {
  const headline = unique('Stairs')
  const id = await openNewDraft(page, await records.account('staff'), 'articles')
  records.removeLater('articles', 'id', id)
  records.removeLater('announcements', 'subject', headline)
  await expect(input(page, 'title')).toBeFocused()
  await page.keyboard.insertText(headline)
  await page.locator('[contenteditable=true]').click()
  await page.keyboard.type('Count the steps.')
  await page.waitForResponse((response) =>
    /Count the steps\./.test(response.request().postData() ?? ''),
  )
  await page.locator('#action-save').click()
  await expect(notice(page, /success/i)).toBeVisible()

  await button(page, 'Send as an announcement').click()
  await page.waitForURL(/announcements/)
  await formReady(page)
  await expect(input(page, 'subject')).toHaveValue(headline)

  await visit(page, '/journal')
  await expectAccessible(page, 'the journal')
  await page.getByRole('link', { name: headline }).click()
  await expect(title(page)).toHaveText(headline)
  await expect(page.getByText('Count the steps.')).toBeVisible()
  await expectAccessible(page, 'an article')
  const feed = await page.locator('head link[type="application/atom+xml"]').getAttribute('href')
  const answer = await page.request.get(String(feed))
  expect(await answer.text()).toContain(headline)
  const again = { headers: { 'If-None-Match': String(answer.headers().etag) } }
  expect((await page.request.get(String(feed), again)).status()).toBe(304)
  expect((await page.request.get('/journal/page/99')).status()).toBe(404)
})

test('a long word and a pasted address stay inside a phone’s screen', async ({ page, records }) => {
  const { slug } = await records.create('articles', {
    title: `Hochgebirgswanderungen ${unique()}`,
    intro: `See https://example.org/${'long'.repeat(20)}`,
    _status: 'published',
  })
  await page.setViewportSize(PHONE)
  for (const path of ['/journal', `/journal/${slug}`]) {
    await visit(page, path)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
  }
})

test('an editor uploads a guide, and a visitor gets it for a signup', async ({
  page,
  records,
  email,
}) => {
  const name = unique('Guide')
  await openAs(page, await records.account('editor'), 'collections/downloads/create')
  records.removeLater('downloads', 'title', name)
  records.removeLater('subscribers', 'email', email)
  await input(page, 'title').fill(name)
  const file = { name: 'guide.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n') }
  await page.getByLabel('PDF').setInputFiles(file)
  await expect(page.getByText('not saved yet')).toBeVisible()
  await save(page)
  const [download] = await records.find('downloads', 'title', name)
  const blocks = [{ blockType: 'download', download: download?.id }]
  const { slug } = await records.create('pages', { title: name, blocks, _status: 'published' })

  await page.context().clearCookies()
  await visit(page, `/${slug}`)
  const main = page.getByRole('main')
  await expect(main).toContainText('This subscribes you to our newsletter')
  await expect(main.getByRole('checkbox')).not.toBeChecked()
  await expectAccessible(page, 'the download block')
  await field(main, 'Your email').fill(email)
  await button(main, 'Subscribe and get the PDF').click()
  await expect(main).toContainText('Check your inbox')

  await visit(page, linkIn(await waitForMail(email), '/newsletter/confirm'))
  await button(page, 'Confirm subscription').click()
  const saving = page.waitForEvent('download')
  await main.getByRole('link', { name: `Download ${name}` }).click()
  expect((await saving).suggestedFilename()).toBe('guide.pdf')

  await visit(page, linkIn(await waitForMail(email, /Your download/), '/newsletter/download'))
  await expect(main.getByRole('link', { name: `Download ${name}` })).toBeVisible()
  await expectAccessible(page, 'the download page')
})
