import { mkdir, writeFile } from 'node:fs/promises'
import { expect, vi } from 'vitest'
import { site } from '../../support/site'
import { BROWSERS, By, type Size } from './drivers'

const PICTURES = 'test-results/browsers'

/** Runs in the page: the first element in view of a reader that starts with these words. */
const FIND = `const [selector, words] = arguments
return [...document.querySelectorAll(selector)].find((element) =>
  element.checkVisibility() && element.textContent.replace(/\\s+/g, ' ').trim().startsWith(words))`

const retried = <T>(attempt: () => Promise<T>) =>
  vi.waitFor(attempt, { timeout: 20_000, interval: 200 })

/** A new browser with nothing stored. WebDriver waits for nothing, so each step here does. */
export async function openTab(browser: keyof typeof BROWSERS, size: Size) {
  const { driver, resize, stop } = await BROWSERS[browser]()
  const run = (script: string, ...args: unknown[]) => driver.executeScript(script, ...args)

  async function find(selector: string, words = '') {
    const element = await run(FIND, selector, words)
    if (!element) throw new Error(`There is no ${selector} with "${words}".`)
    return element
  }

  async function reach(element) {
    // WebDriver would scroll it only to the edge, where the header or the bottom bar covers it.
    await run(`arguments[0].scrollIntoView({ block: 'center' })`, element)
    return element
  }

  async function control(label: string, within: string) {
    const element = await find(`${within} label`, label)
    return reach(await run('return arguments[0].control', element))
  }

  const expectText = (selector: string, words: string) =>
    expect
      .poll(() => run('return document.querySelector(arguments[0])?.textContent', selector))
      .toContain(words)

  return {
    run,
    stop,
    async resize() {
      await resize(size)
      await retried(async () => expect(await run('return innerWidth')).toBe(size.width))
    },
    expectText,
    back: () => driver.navigate().back(),
    open: (path: string) => driver.get(new URL(path, site.url).href),

    /** Opens a page and waits until it answers to clicks. */
    async visit(path: string) {
      await this.open(path)
      await retried(() => driver.findElement(By.css('next-route-announcer')))
    },

    press: (words: string, selector = 'a, button, summary, label') =>
      retried(async () => (await reach(await find(selector, words))).click()),

    async fill(values: Record<string, string>, within = 'main') {
      for (const [label, value] of Object.entries(values)) {
        const input = await retried(() => control(label, within))
        await input.clear()
        await input.sendKeys(value)
      }
    },

    async choose(label: string, value: string) {
      const select = await retried(() => control(label, 'main'))
      await (await select.findElement(By.css(`option[value="${value}"]`))).click()
    },

    /** Saves a picture of the screen. Its photos must have loaded, and nothing scrolls sideways. */
    async look(name: string, scrollTo?: string) {
      if (scrollTo) await run('document.querySelector(arguments[0]).scrollIntoView()', scrollTo)
      const missing = `return [...document.images].filter((image) => {
        const { top, bottom } = image.getBoundingClientRect()
        return bottom > 0 && top < innerHeight && !(image.complete && image.naturalWidth)
      }).map(({ src }) => src)`
      await expect.poll(() => run(missing)).toEqual([])
      await run(
        'return Promise.allSettled(document.getAnimations().map((it) => it.finished)).then(() => {})',
      )
      await mkdir(PICTURES, { recursive: true })
      const file = `${PICTURES}/${name}-${browser}-${size.width}.png`
      await writeFile(file, await driver.takeScreenshot(), 'base64')
      const overflow = await run(
        'return document.documentElement.scrollWidth - document.documentElement.clientWidth',
      )
      expect.soft(overflow, `sideways scroll on ${name}`).toBe(0)
    },
  }
}

export type Tab = Awaited<ReturnType<typeof openTab>>
