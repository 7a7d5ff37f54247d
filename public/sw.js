// Keeps visited public pages readable offline. While the network answers, it is always used.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self))

const PAGES = { name: 'pages-1', limit: 60 }
const FILES = { name: 'files-1', limit: 400 }

const OFFLINE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>You are offline</title>
<body style="margin:12vh 6vw;background:#faf8f3;color:#1a1917;font:1.2rem/1.5 sans-serif"><main>
<h1>You are offline</h1><p>This page is not saved on this device. Pages that you have visited can still be read.</p>
<p><a href="">Try again</a> or <a href="/">return home</a>.</p></main></body></html>`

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

/** @param {FetchEvent} event */
async function page(event) {
  const { pathname } = new URL(event.request.url)
  try {
    const response = await fetch(event.request)
    event.waitUntil(keep(PAGES, pathname, response.clone()))
    return response
  } catch {
    const headers = { 'Content-Type': 'text/html' }
    return (await kept(pathname)) ?? new Response(OFFLINE_PAGE, { status: 503, headers })
  }
}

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

worker.addEventListener('install', () => void worker.skipWaiting())
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()))
worker.addEventListener('message', (event) => event.waitUntil(keepVisit(event.data)))

worker.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url)
  if (event.request.method !== 'GET' || /^\/(admin|api)(\/|$)/.test(url.pathname)) return
  if (event.request.mode === 'navigate') event.respondWith(page(event))
  else if (isFile(url)) event.respondWith(file(event))
})
