import type { Page } from '@playwright/test'

/**
 * Stands in for Chrome's translator, which needs Google's servers. It joins neighbouring text nodes,
 * and swaps each for two <font> elements with the words in capitals. As `inPlace`, it writes into the
 * joined node instead, as Edge and Firefox do. It goes on with whatever the page adds or changes.
 */
function translate(inPlace: boolean) {
  const done = new WeakMap()
  const SKIPPED = 'script, style, noscript, textarea, font, [translate=no]'
  setInterval(() => {
    if (!document.body) return
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts) {
      if (!text.isConnected || !text.data.trim() || done.get(text) === text.data) continue
      if (text.parentElement.closest(SKIPPED)) continue
      let words = text.data
      for (let next = text.nextSibling; next instanceof CharacterData;) {
        const joined = next
        next = next.nextSibling
        if (!(joined instanceof Text)) continue
        words += joined.data
        joined.remove()
      }
      // Digits are marked too, so that a form that reads them from the page sends something else.
      words = words.toUpperCase().replace(/^\d+$/, '$&.')
      done.set(text, words)
      if (inPlace) text.data = words
      else {
        const outer = document.createElement('font')
        outer.appendChild(document.createElement('font')).append(words)
        text.replaceWith(outer)
      }
    }
  }, 50)
}

/** Like the real one, it runs in a world of its own, on this page and those that follow. */
export async function translatePages(page: Page, { inPlace = false } = {}) {
  const browser = await page.context().newCDPSession(page)
  await browser.send('Page.enable')
  await browser.send('Page.addScriptToEvaluateOnNewDocument', {
    source: `(${translate})(${inPlace})`,
    worldName: 'translator',
    runImmediately: true,
  })
}
