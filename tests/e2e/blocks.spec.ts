import { unique } from '../support/api'
import { formChecked, input, notice, openNewDraft } from './support/admin'
import { expect, test } from './support/test'
import { button, expectAccessible, fillIn, send, toast, visit } from './support/visitor'

test('a video contacts nobody until it is pressed, by keyboard', async ({
  page,
  records,
  baseURL,
}) => {
  const { slug } = await records.create('pages', {
    title: unique('Film'),
    _status: 'published',
    blocks: [{ blockType: 'video', heading: 'The ridge', url: 'youtu.be/aB3_dE-fG7h?t=30' }],
  })
  const outside: string[] = []
  await page.route(
    ({ origin }) => origin !== new URL(baseURL ?? '').origin,
    (route) => {
      outside.push(route.request().url())
      return route.fulfill({ contentType: 'text/html', body: '<p>A stand-in player</p>' })
    },
  )
  await visit(page, `/${slug}`)
  await expectAccessible(page, 'a video')
  expect(outside).toEqual([])

  await page.getByRole('link', { name: 'Play video' }).press('Enter')
  const player = page.getByTitle('The ridge')
  await expect(player.contentFrame().getByText('A stand-in player')).toBeVisible()
  await expect(player).toBeFocused()
  expect(outside).toEqual([
    'https://www.youtube-nocookie.com/embed/aB3_dE-fG7h?autoplay=1&rel=0&start=30',
  ])
})

test('two forms on a page are apart, and an inquiry names the page', async ({
  page,
  records,
  email,
}) => {
  const { slug, title } = await records.create('pages', {
    title: unique('Walks'),
    _status: 'published',
    blocks: ['inquiry', 'signup', 'inquiry'].map((blockType) => ({ blockType })),
  })
  await visit(page, `/${slug}`)
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id))
  expect(ids).toEqual([...new Set(ids)])
  const form = page.locator('[data-block=inquiry] form').last()
  await fillIn(form, { Name: 'Ada', Email: email, Message: 'In May?' })
  await send(form)
  await expect(toast(page)).toContainText('Message sent successfully!')
  expect(await records.find('inquiries', 'email', email)).toMatchObject([
    { source: `${title} Page` },
  ])
})

test('an editor builds a page from a block, with a link to a tour', async ({ page, records }) => {
  const title = unique('Boots')
  const id = await openNewDraft(page, await records.account('editor'), 'pages')
  records.removeLater('pages', 'id', id)
  await input(page, 'title').fill(title)
  await button(page, 'Add Block').click()
  await page.getByRole('button', { name: 'Text with pictures' }).click()
  const editor = page.locator('.blocks-field [contenteditable=true]')
  await editor.click()
  await page.keyboard.type('Walk with us')
  await expect(page.locator('.ct-block-label')).toContainText('Walk with us')

  await page.keyboard.press('Shift+Home')
  await page.locator('.toolbar-popup__button-link').click()
  const drawer = page.locator('.lexical-link-edit-drawer')
  await drawer.getByText('A tour, page or article').click()
  await drawer.locator('#field-doc .rs__control').click()
  const tour = await records.tour('moldova-tour')
  const checked = formChecked(page, RegExp(tour.id))
  await page.getByRole('option', { name: tour.title }).click()
  await checked
  await button(drawer, 'Save changes').click()
  await expect(drawer).toBeHidden()
  await expect(editor.locator('a')).toHaveText('Walk with us')
  await page.locator('#action-save').click()
  await expect(notice(page, /successfully/)).toBeVisible()

  await visit(page, `/${title.toLowerCase()}`)
  await expect(page.getByRole('link', { name: 'Walk with us' })).toHaveAttribute(
    'href',
    '/moldova-tour',
  )
})
