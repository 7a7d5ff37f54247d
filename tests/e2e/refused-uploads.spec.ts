import fs from 'node:fs'
import { input, notice, openAs } from './support/admin'
import { expect, test } from './support/test'

test('a refused upload says why, and keeps what was typed', async ({ page, records }, info) => {
  const scan = info.outputPath('scan.jpg')
  fs.writeFileSync(scan, Buffer.alloc(62 * 1024 * 1024))
  await openAs(page, await records.account('editor'), 'collections/gallery-images/create')
  await page.locator('input[type=file]').setInputFiles(scan)
  await input(page, 'alt').fill('A large scan')
  await page.locator('#action-save').click()
  await expect(notice(page, 'larger than 60 MB')).toBeVisible()

  await page.context().clearCookies()
  await page.locator('#action-save').click()
  await expect(notice(page, 'Sign in to upload a file')).toBeVisible()
  await expect(input(page, 'alt')).toHaveValue('A large scan')
})
