import { linkTarget } from '@/lib/base/link-target'
import { BULLET, rebuildLists } from './rebuild-lists'

/** What the writer did not see as part of the text: comments, tracked deletions, hidden words. */
const NOT_TEXT = [
  '[style*="mso-element:comment"]',
  '[style*="mso-special-character:comment"]',
  '.msocomanchor',
  '.msoDel',
  '[style*="mso-hide:all"]',
  '[style*="display:none"]',
  // Word on the web ends each paragraph with a space, and Google Docs separates them with a break.
  'span.EOP',
  '[id^="docs-internal-guid"] > br',
].join()

/**
 * Outlook and Google wrap links in their own redirects, and Outlook adds the reader's email
 * address.
 */
function withoutRedirect(target: string) {
  if (!target.startsWith('http')) return target
  const { hostname, pathname, searchParams } = new URL(target)
  if (hostname.endsWith('.safelinks.protection.outlook.com')) return searchParams.get('url')
  return hostname === 'www.google.com' && pathname === '/url' ? searchParams.get('q') : target
}

/** A bookmark, a footnote mark or a link to a local file is replaced by its text. */
function tidyLink(link: HTMLAnchorElement) {
  const typed = linkTarget(link.getAttribute('href'))
  const target = typed && linkTarget(withoutRedirect(typed))
  if (target && !target.startsWith('#')) link.setAttribute('href', target)
  else link.replaceWith(...link.childNodes)
}

function read(clipboard: DataTransfer) {
  const page = new DOMParser().parseFromString(clipboard.getData('text/html'), 'text/html')
  if (clipboard.types.includes('text/html')) return page
  const lines = clipboard.getData('text/plain').split(/\r?\n/)
  if (!lines.some((line) => BULLET.test(line))) return page
  for (const line of lines) page.body.appendChild(page.createElement('p')).append(line)
  return page
}

/** Cleans up HTML pasted from a document or a mail. Returns undefined if it needs no change. */
export function tidyClipboard(clipboard: DataTransfer): Document | undefined {
  if (clipboard.types.includes('application/x-lexical-editor')) return undefined
  const page = read(clipboard)
  const all = (selector: string) => page.body.querySelectorAll(selector)
  const before = page.body.innerHTML

  for (const part of all(NOT_TEXT)) part.remove()
  page.body.querySelectorAll('a').forEach(tidyLink)
  for (const paragraph of all('p[role=heading]')) {
    const heading = page.createElement('h3')
    heading.append(...paragraph.childNodes)
    paragraph.replaceWith(heading)
  }
  // The site has no checklists.
  for (const item of all('li[aria-checked]')) item.removeAttribute('aria-checked')
  rebuildLists(page)
  for (const block of all('p, ul, ol')) if (!block.textContent.trim()) block.remove()

  return page.body.innerHTML === before ? undefined : page
}
