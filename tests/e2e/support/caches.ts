import { expect, type Page } from '@playwright/test'

/** Every path in the service worker's caches. */
export const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
    const requests = await Promise.all(stores.map((store) => store.keys()))
    return requests.flat().map(({ url }) => new URL(url).pathname)
  })

/** Waits until the open page is kept, with its styles and scripts. */
export async function untilKept(page: Page) {
  const needed = await page.evaluate(() => [
    location.pathname,
    ...performance
      .getEntriesByType('resource')
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => path.startsWith('/_next/static/')),
  ])
  await expect.poll(() => keptPaths(page)).toEqual(expect.arrayContaining(needed))
}

/** The address and content of everything in the caches, apart from the build's files and fonts. */
export const copiedText = (page: Page) =>
  page.evaluate(async () => {
    let text = ''
    for (const name of await caches.keys())
      for (const request of await (await caches.open(name)).keys())
        if (!/\/(_next|media|offline\/fonts)\//.test(request.url))
          text += request.url + (await (await caches.match(request))?.text())
    return text
  })
