// Keeps visited public pages, and the sheets of guides and travellers, readable offline. While the
// network answers, it is always used.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self))

const PAGES = { name: 'pages-1', limit: 60 }
const FILES = { name: 'files-1', limit: 400 }

const escaped = (/** @type {string} */ text) =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

/** @param {Copy[]} copies */
function offlinePage(copies) {
  const links = copies.map(
    ({ sheet, title }) => `<p><a href="${escaped(sheet)}">${escaped(title)}</a></p>`,
  )
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>You are offline</title>
<body style="margin:12vh 6vw;background:#faf8f3;color:#1a1917;font:1.2rem/1.5 sans-serif"><main>
<h1>You are offline</h1><p>This page is not saved on this device. Pages that you have visited can still be read.</p>
<p><a href="">Try again</a> or <a href="/">return home</a>.</p>
${links.length ? `<h2>Saved on this device</h2>${links.join('')}` : ''}</main></body></html>`
  return new Response(html, { status: 503, headers: { 'Content-Type': 'text/html' } })
}

/** @param {URL} url */
const isFile = (url) =>
  url.origin === location.origin && /^\/(_next\/static|media)\//.test(url.pathname)

/** The server marks what is the same for everyone; admin, API and checkout answers never are. */
const isPublic = (/** @type {Response} */ response) =>
  response.status === 200 &&
  !response.redirected &&
  /\bpublic\b/.test(response.headers.get('cache-control') ?? '')

/**
 * @param {typeof PAGES} store
 * @param {string} key
 * @param {Response} response
 */
async function keep({ name, limit }, key, response) {
  const cache = await caches.open(name)
  if (response.status >= 500) return
  if (!isPublic(response)) return void (await cache.delete(key, { ignoreVary: true }))
  await cache.put(key, response)
  const oldest = (await cache.keys()).slice(0, -limit)
  await Promise.all(oldest.map((request) => cache.delete(request)))
}

const kept = (/** @type {string} */ key) => caches.match(key, { ignoreVary: true })

/** A file's name changes with its content, so a kept one is never stale. */
async function file(/** @type {FetchEvent} */ event) {
  const copy = await kept(event.request.url)
  if (copy) return copy
  const response = await fetch(event.request)
  event.waitUntil(keep(FILES, event.request.url, response.clone()))
  return response
}

/**
 * Keeps what this worker did not see load: a first visit, or a page reached without a reload.
 * What the browser has just loaded is taken from its own cache, at no second request.
 * @param {{ page: string, loadedAs?: string, files: string[] }} visit
 */
async function keepVisit({ page, loadedAs, files }) {
  await Promise.allSettled([
    fetch(loadedAs ?? page, { cache: loadedAs ? 'force-cache' : 'default' }).then((response) =>
      keep(PAGES, page, response),
    ),
    ...files
      .filter((url) => isFile(new URL(url)))
      .map(async (url) =>
        keep(FILES, url, (await kept(url)) ?? (await fetch(url, { cache: 'force-cache' }))),
      ),
  ])
}

/**
 * A stored sheet. Each has a cache of its own, which holds this record, the page and its files.
 * @typedef {object} Copy
 * @property {string} id
 * @property {string} title
 * @property {string} until
 * @property {string[]} files
 * @property {string} sheet Its address.
 * @property {string[]} links Hashes of the addresses that it answers for. A booking's own link
 *   opens payments and passports, so it is never stored.
 */

const COPY = 'copy-'
const [RECORD, SHEET] = ['/offline/record', '/offline/sheet']
const MAX_LINKS = 20

/** How long a weak signal gets before the copy is shown. A page that can do more gets longer. */
const PATIENCE_MS = { sheet: 4000, page: 15_000 }

/** How long a request that nobody waits for may hang. */
const TIMEOUT_MS = { sheet: 20_000, file: 240_000 }

/** Bypasses the browser's cache, which would make it wait for a request that hangs. */
const fetchWithin = (/** @type {number} */ ms, /** @type {string} */ address) =>
  fetch(address, { cache: 'no-store', signal: AbortSignal.timeout(ms) })

const pathOf = (/** @type {string} */ address) => new URL(address, location.origin).pathname

const isSheet = (/** @type {string} */ address) => ['/guide', '/offline'].includes(pathOf(address))

/** Leaves out what a messenger adds to a link, such as `fbclid`. */
async function hashOf(/** @type {string} */ address) {
  const { pathname, searchParams } = new URL(address, location.origin)
  const link = new TextEncoder().encode(`${pathname} ${searchParams.get('token')}`)
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', link))))
}

const inCopy = (/** @type {{ id: string }} */ { id }, /** @type {string} */ key) =>
  caches.match(key, { cacheName: COPY + id, ignoreVary: true })

const remove = (/** @type {Copy} */ { id }) => caches.delete(COPY + id)

/** Every read goes through here, and removes the copies that have expired. */
async function liveCopies() {
  /** @type {Copy[]} */
  const copies = []
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(COPY))) {
    /** @type {Copy | undefined} */
    const copy = await (await caches.match(RECORD, { cacheName }))?.json()
    if (copy && Date.now() < Date.parse(copy.until)) copies.push(copy)
    else if (copy) await remove(copy)
  }
  return copies
}

async function copyFor(/** @type {string} */ address) {
  const copies = await liveCopies()
  const hash = copies.length ? await hashOf(address) : ''
  return copies.find(({ links }) => links.includes(hash))
}

/**
 * Stores a sheet, or removes its copy if the server says that the link has ended. Any other answer
 * leaves the copy as it is.
 * @param {string} sheet
 * @param {Response} response
 * @param {string} [standsFor]
 */
async function takeAnswer(sheet, response, standsFor) {
  if (response.status === 410) {
    const copy = await copyFor(sheet)
    return void (copy && (await remove(copy)))
  }
  const html = response.status === 200 ? await response.text() : ''
  const [, tag] = /<meta name="offline-copy" content="([^"]+)">/.exec(html) ?? []
  if (!tag) return
  /** @type {Omit<Copy, 'sheet' | 'links'>} */
  const about = JSON.parse(decodeURIComponent(tag))
  const hashes = await Promise.all([sheet, standsFor ?? sheet].map(hashOf))
  // Two answers can arrive together, and each must keep the links that the other adds.
  await navigator.locks.request(COPY + about.id, async () => {
    const earlier = (await liveCopies()).find(({ id }) => id === about.id)
    const links = [...new Set([...hashes, ...(earlier?.links ?? [])])].slice(0, MAX_LINKS)
    const cache = await caches.open(COPY + about.id)
    // The record comes first, so that nothing is ever stored without its end.
    await cache.put(RECORD, new Response(JSON.stringify({ ...about, sheet, links })))
    await cache.put(SHEET, new Response(html, { headers: response.headers }))
    const wanted = [RECORD, SHEET, ...about.files.map(pathOf)]
    for (const request of await cache.keys())
      if (!wanted.includes(pathOf(request.url))) await cache.delete(request)
  })
}

/** Fetches the files that a copy lacks, and says whether it has all of them now. */
async function completeCopy(/** @type {Copy} */ copy) {
  const cache = await caches.open(COPY + copy.id)
  // It may have been removed while this waited for its lock.
  if (!(await cache.match(RECORD))) return false
  let isWhole = true
  for (const address of copy.files) {
    if (await inCopy(copy, pathOf(address))) continue
    try {
      const response = await fetchWithin(TIMEOUT_MS.file, address)
      if (response.status === 200) await cache.put(pathOf(address), response)
      else isWhole = false
    } catch {
      isWhole = false
    }
  }
  return isWhole
}

/**
 * Asks the server for a sheet again. Returns the state of its copy, for the page to tell.
 * @param {{ sheet: string, standsFor?: string }} wanted
 */
async function keepSheet({ sheet, standsFor }) {
  if (!isSheet(sheet)) return 'failed'
  try {
    const response = await fetchWithin(TIMEOUT_MS.sheet, sheet)
    await takeAnswer(sheet, response, standsFor)
    if (response.status === 410) return 'gone'
  } catch {
    // Without a signal, or without room on the device, an earlier copy stays.
  }
  const copy = await copyFor(sheet)
  if (!copy || !(await inCopy(copy, SHEET))) return 'failed'
  // The lock keeps two tabs from downloading the same documents.
  const isWhole = await navigator.locks.request(`files of ${copy.id}`, () => completeCopy(copy))
  return isWhole ? 'saved' : 'partly'
}

/** A sheet's fonts and documents never change, so a stored one spares a weak signal. */
async function fileOfCopy(/** @type {Request} */ request) {
  const copies = await liveCopies()
  for (const copy of copies) {
    const stored = await inCopy(copy, pathOf(request.url))
    if (stored) return stored
  }
  return fetch(request).catch(() => offlinePage(copies))
}

/**
 * Removes every copy whose link has been revoked. Any private page may be such a link, under an
 * address that this device has not seen.
 */
async function checkCopies() {
  await Promise.all((await liveCopies()).map(keepSheet))
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function afterPage(address, response) {
  if (isSheet(address)) await takeAnswer(address, response)
  else await keep(PAGES, pathOf(address), response)
  const isLink = new URL(address).searchParams.has('token')
  if (isLink && (!isSheet(address) || response.status === 410)) await checkCopies()
}

/** @param {FetchEvent} event */
async function page(event) {
  const { url } = event.request
  const answer = fetch(event.request).catch(() => undefined)
  event.waitUntil(answer.then((response) => response && afterPage(url, response.clone())))

  // A browser may refuse its storage, and pages must still load then.
  const copy = await copyFor(url).catch(() => undefined)
  const stored = copy && (await inCopy(copy, SHEET))
  if (!stored) return (await answer) ?? (await kept(pathOf(url))) ?? offlinePage(await liveCopies())

  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) =>
    setTimeout(resolve, PATIENCE_MS[isSheet(url) ? 'sheet' : 'page']),
  )
  const response = await Promise.race([answer, tooSlow])
  return response && response.status < 500 && response.status !== 429 ? response : stored
}

async function storedHtml(/** @type {string} */ sheet) {
  const copy = await copyFor(sheet)
  return copy && (await inCopy(copy, SHEET))?.text()
}

/** @param {ExtendableMessageEvent} event */
async function answerMessage({ data, ports: [port] }) {
  if (!port) return keepVisit(data)
  // A page that is shown from a copy may have the address that the copy stands for.
  const copy = isSheet(data.sheet) ? undefined : await copyFor(data.sheet)
  const wanted = copy ?? data
  const state = await keepSheet(wanted).catch(() => 'failed')
  port.postMessage({ state, html: await storedHtml(wanted.sheet).catch(() => undefined) })
}

worker.addEventListener('install', () => void worker.skipWaiting())
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()))
worker.addEventListener('message', (event) => event.waitUntil(answerMessage(event)))

worker.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url)
  if (event.request.method !== 'GET' || /^\/(admin|api)(\/|$)/.test(url.pathname)) return
  if (url.origin === location.origin && url.pathname.startsWith('/offline/'))
    event.respondWith(fileOfCopy(event.request))
  else if (event.request.mode === 'navigate') event.respondWith(page(event))
  else if (isFile(url)) event.respondWith(file(event))
})
