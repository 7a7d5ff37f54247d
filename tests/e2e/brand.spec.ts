import type { APIRequestContext } from '@playwright/test'
import { SAMPLE_SETTINGS } from '@/features/platform/brand/brand'
import { facesOf, type PairingName } from '@/features/platform/brand/pairings'
import { fontPath } from '@/features/platform/brand/web-fonts'
import { owner } from '../support/api'
import { wordmark } from '../support/logos'
import { formReady, input, openAs, save } from './support/admin'
import { expectUsable } from './support/booking'
import { expect, test } from './support/test'
import { button, expectAccessible, PHONE, sitemapPaths, visit } from './support/visitor'

async function setBrand(settings: object) {
  const { status, text } = await (await owner()).post('/api/globals/brand', settings)
  expect(status, text).toBe(200)
}

test.afterEach(() => setBrand(SAMPLE_SETTINGS))

test('an owner previews a brand, saves it, and removes the logo', async ({ page, records }) => {
  await openAs(page, await records.account('owner'), 'globals/brand')
  await formReady(page)
  const choose = (name: string, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'image/svg+xml', buffer })
  const icon = () => page.locator('link[rel=icon]').getAttribute('href')
  const sampleIcon = await icon()

  await choose('broken.svg', Buffer.from('<svg><rect'))
  await expect(input(page, 'logo').getByRole('alert')).toContainText('could not be read')
  await choose('logo.svg', wordmark())
  await expect(input(page, 'showsName')).not.toBeChecked()
  await input(page, 'accent').fill('#1f6b3c')
  await page.getByText('Fraunces and Source Sans').click()
  await page.getByText('Dark', { exact: true }).click()
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview.getByText('Book now')).toHaveCSS('background-color', 'rgb(31, 107, 60)')
  await expect(preview.getByText('Invoice')).toHaveCSS('font-family', /^Fraunces/)
  await expectAccessible(page, 'the preview', '.ct-specimens')
  expect(await (await page.request.get('/about')).text()).not.toContain('Fraunces')
  await save(page)

  await visit(page, '/about')
  const home = page.getByRole('banner').getByRole('link', { name: 'Concrete Trails' })
  await expect(home.locator('img')).toHaveJSProperty('naturalWidth', 720)
  await expect(home).toHaveText('')
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
  expect(await icon()).not.toBe(sampleIcon)
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(26, 25, 23)')
  await page.emulateMedia({ media: 'screen' })

  await visit(page, '/admin/globals/brand')
  await formReady(page)
  await button(page, 'Remove the logo').click()
  await save(page)
  await visit(page, '/about')
  await expect(home).toHaveText('Concrete Trails')
  await expect(home.locator('img, svg')).toHaveCount(0)
  for (const path of ['/favicon.ico', '/icon.svg', '/apple-touch-icon.png'])
    expect((await page.request.get(path)).headers()['content-type']).toMatch(/^image\//)
})

/** One page of each kind. `accessibility.spec.ts` visits all of them in the sample's look. */
async function kindsOfPage(request: APIRequestContext) {
  const listed = await sitemapPaths(request)
  const article = listed.find((path) => /^\/journal\/[^/]+$/.test(path))
  const { docs } = await (await request.get('/api/pages?depth=0&limit=1&sort=createdAt')).json()
  const fixed = [
    '/',
    '/tours',
    '/georgia-tour',
    '/tours/calendar',
    '/journal',
    '/contact',
    '/terms',
  ]
  const kinds = [...fixed, article, `/${docs[0]?.slug}`]
  expect(listed).toEqual(expect.arrayContaining(kinds))
  return [...kinds, '/checkout?tour=georgia-tour'] as string[]
}

// Each accent is one that its paper makes hard to see.
const looks: [pairing: PairingName, paper: string, accent: string][] = [
  ['archivo', 'light', '#ffffff'],
  ['archivo', 'dark', '#000000'],
  ['fraunces', 'light', '#ffff00'],
  ['fraunces', 'dark', '#14532d'],
  ['space-grotesk', 'light', '#777777'],
  ['space-grotesk', 'dark', '#0000ff'],
]

for (const [pairing, paper, accent] of looks) {
  test(`each kind of page passes axe and fits a phone in ${pairing} on ${paper}`, async ({
    page,
    request,
  }) => {
    test.slow()
    await setBrand({ pairing, paper, accent })
    const fonts = new Set<string>()
    page.on('request', (each) => {
      if (each.resourceType() === 'font') fonts.add(new URL(each.url()).pathname)
    })
    await page.setViewportSize(PHONE)
    for (const path of await kindsOfPage(request)) {
      await visit(page, path)
      await expectUsable(page, path)
    }
    const own = [...fonts].filter((path) => !path.startsWith('/__nextjs'))
    expect(new Set(own)).toEqual(new Set(facesOf(pairing).map((face) => fontPath(face))))
  })
}
