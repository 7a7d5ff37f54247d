import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/test'
import { button, PHONE, swipe, visit } from './support/visitor'

const carousel = (page: Page) => page.getByRole('group', { name: 'Pictures' })
const fullscreen = (page: Page) => page.getByRole('dialog', { name: 'Gallery' })
const position = (gallery: Locator) => gallery.locator('[aria-live]')
const shown = (gallery: Locator) =>
  gallery.locator('img').evaluateAll((all) => all.map((img) => img.getAttribute('src')))

test('the carousel wraps around at both ends, by button and by key', async ({ page }) => {
  await visit(page, '/moldova-tour')
  const gallery = carousel(page)
  const first = await shown(gallery)
  expect(first).toHaveLength(1)
  await expect(gallery.locator('figcaption')).not.toBeEmpty()

  const stage = await gallery.locator('.stage').boundingBox()
  await button(gallery, 'Previous picture').click()
  await expect(position(gallery)).toHaveText('11 / 11')
  expect(await shown(gallery)).not.toEqual(first)
  // The last picture is upright. It stands in the middle of a stage that keeps its size.
  const upright = await gallery.locator('img').boundingBox()
  expect(await gallery.locator('.stage').boundingBox()).toMatchObject({
    height: expect.closeTo(stage.height, 0),
  })
  expect(upright.x + upright.width / 2).toBeCloseTo(stage.x + stage.width / 2, 0)
  expect(upright.width / upright.height).toBeCloseTo(0.8, 1)
  await page.keyboard.press('ArrowRight')
  await expect(position(gallery)).toHaveText('1 / 11')
  expect(await shown(gallery)).toEqual(first)
})

test('two at a time shows every picture once: the pinned one, then the rest shuffled', async ({
  page,
  records,
}) => {
  const { gallery: ids } = await records.tour('georgia-tour')
  const [pinned] = await records.find('gallery-images', 'id', String(ids?.[0]))
  const gallery = carousel(page)

  async function leafThrough() {
    await visit(page, '/georgia-tour')
    const seen = []
    for (let place = 1; place < 24; place += 2) {
      await expect(position(gallery)).toHaveText(`${place}, ${place + 1} / 24`)
      seen.push(...(await shown(gallery)))
      await button(gallery, 'Next picture').press('Enter')
    }
    await expect(position(gallery)).toHaveText('1, 2 / 24')
    expect(new Set(seen).size).toBe(24)
    expect(seen[0]).toBe(`/media/${pinned?.sizes?.large?.filename}`)
    return seen
  }

  expect(await leafThrough()).not.toEqual(await leafThrough())
})

test('fullscreen moves one at a time, locks the page and gives focus back', async ({ page }) => {
  await visit(page, '/georgia-tour')
  const opener = carousel(page)
    .getByRole('button', { name: /^Enlarge/ })
    .nth(1)
  const [first, second] = await shown(carousel(page))
  const view = fullscreen(page)
  const scrolled = () => page.evaluate(() => scrollY)

  await opener.click()
  await expect(position(view)).toHaveText('2 / 24')
  expect(await shown(view)).toEqual([second])
  const before = await scrolled()
  await page.mouse.wheel(0, 600)
  await page.keyboard.press('PageDown')
  await page.keyboard.press('ArrowLeft')
  await expect(position(view)).toHaveText('1 / 24')
  expect(await shown(view)).toEqual([first])
  await page.keyboard.press('ArrowLeft')
  await expect(position(view)).toHaveText('24 / 24')
  await view.getByRole('img').first().click()
  await page.keyboard.press('ArrowRight')
  await expect(position(view)).toHaveText('1 / 24')
  expect(await scrolled()).toBe(before)

  await page.keyboard.press('Escape')
  await expect(view).toBeHidden()
  await expect(opener).toBeFocused()
  await page.keyboard.press('Enter')
  await button(view, 'Close').click()
  await expect(opener).toBeFocused()
  await page.mouse.wheel(0, 600)
  await expect.poll(scrolled).toBeGreaterThan(before)
})

test('Back closes the fullscreen view, and closing it leaves nothing to go back through', async ({
  page,
}) => {
  await visit(page, '/about')
  await visit(page, '/moldova-tour')
  const opener = carousel(page).getByRole('button', { name: /^Enlarge/ })
  const hasOwnEntry = () => page.evaluate(() => Boolean(history.state.isOverlay))
  await opener.click()
  await expect.poll(hasOwnEntry).toBe(true)
  await page.goBack()
  await expect(fullscreen(page)).toBeHidden()
  await expect(opener).toBeInViewport()

  await opener.click()
  await button(fullscreen(page), 'Close').click()
  await expect.poll(hasOwnEntry).toBe(false)
  await page.goBack()
  await expect(page).toHaveURL('/about')
})

test.describe('on a touch screen', () => {
  test.use({ viewport: PHONE, hasTouch: true })

  test('a long caption keeps its credit, and so does a cover', async ({ page, records }) => {
    const [id] = (await records.tour('moldova-tour')).gallery
    const [{ caption, credit }] = await records.find('gallery-images', 'id', id)
    await records.update('gallery-images', id, { caption: 'A long caption. '.repeat(12) })
    try {
      await visit(page, '/moldova-tour')
      const text = carousel(page).locator('figcaption span')
      await expect(text).toContainText(credit)
      const [words, next] = [
        await text.boundingBox(),
        await button(carousel(page), 'Next picture').boundingBox(),
      ]
      expect(words.height).toBeGreaterThan(60)
      expect(words.y + words.height).toBeLessThan(next.y)
    } finally {
      await records.update('gallery-images', id, { caption })
    }
    await visit(page, '/')
    await expect(page.locator('main > header').getByText(credit)).toBeVisible()
  })

  test('a swipe turns the picture, and a nudge does not', async ({ page }) => {
    await visit(page, '/moldova-tour')
    const gallery = carousel(page)
    await swipe(gallery.locator('img'), -30)
    await swipe(gallery.locator('img'), -90)
    await expect(position(gallery)).toHaveText('2 / 11')
    await expect(fullscreen(page)).toBeHidden()

    await gallery.getByRole('button', { name: /^Enlarge/ }).press('Enter')
    await swipe(fullscreen(page).locator('img'), 90)
    await expect(position(fullscreen(page))).toHaveText('1 / 11')
  })
})
