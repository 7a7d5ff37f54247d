import { createTour, unpublishTestTours } from '../support/records'
import { expect, test } from './support/test'

test.use({ viewport: { width: 360, height: 780 } })
test.afterAll(unpublishTestTours)

test('a long word in a title does not push a phone’s page sideways', async ({ page }) => {
  const { slug } = await createTour({ title: 'Test Donaudampfschifffahrtsgesellschaft' })
  for (const path of [`/${slug}`, '/tours', '/']) {
    await page.goto(path)
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360)
  }
})
