/**
 * Runs in a sheet, which has no bundle. A phone keeps a tab open for weeks, so whenever the tab is
 * looked at again it shows that day's plan, ends on time, has the service worker check the link, and
 * shows what the office has changed.
 */
export const SCRIPT = `
const aboutOf = (page) => JSON.parse(decodeURIComponent(page.querySelector('[name=offline-copy]').content))
let about = aboutOf(document)

function say(state) {
  const saved = document.getElementById('saved')
  if (saved) saved.textContent = saved.dataset[state]
}

function showToday() {
  const today = new Date().toLocaleDateString('sv', { timeZone: about.timeZone })
  for (const card of document.querySelectorAll('[data-day]')) card.hidden = card.dataset.day !== today
}

function end() {
  document.body.innerHTML = '<main><h1>This link no longer works</h1><p>Its copy on this device is removed.</p></main>'
}

const wordsOf = (page) => ['h1', '.lead', 'main'].map((part) => page.querySelector(part)?.textContent).join()

function showIfNewer(html) {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const latest = aboutOf(page)
  if (latest.madeAt <= about.madeAt) return
  about = latest
  if (wordsOf(page) === wordsOf(document)) document.getElementById('made').replaceWith(page.getElementById('made'))
  else document.body.replaceChildren(...page.body.children)
  showToday()
}

function hear({ data: { state, html } }) {
  if (state === 'gone') return end()
  if (html) showIfNewer(html)
  say(state)
}

async function keep() {
  const { active } = await navigator.serviceWorker.ready
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = hear
  active.postMessage({ sheet: location.href }, [port2])
}

function look() {
  if (document.hidden) return
  if (Date.now() >= Date.parse(about.until)) end()
  showToday()
  if (navigator.serviceWorker) keep()
}

const workers = navigator.serviceWorker
say(workers ? 'saving' : 'failed')
workers?.register('/sw.js').catch(() => workers.controller || say('failed'))
workers?.addEventListener('controllerchange', look)
look()
setInterval(look, 600000)
addEventListener('visibilitychange', look)
addEventListener('online', look)`
