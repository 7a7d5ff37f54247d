/**
 * Runs in a sheet, which has no bundle. A phone keeps a tab open for weeks, so whenever the tab is
 * looked at again it shows that day's plan, ends on time, and has the service worker check the link.
 */
export const SCRIPT = `
const about = JSON.parse(decodeURIComponent(document.querySelector('[name=offline-copy]').content))
const saved = document.getElementById('saved')
const say = (state) => (saved.textContent = saved.dataset[state])

function showToday() {
  const today = new Date().toLocaleDateString('sv', { timeZone: about.timeZone })
  for (const card of document.querySelectorAll('[data-day]')) card.hidden = card.dataset.day !== today
}

function end() {
  document.body.innerHTML = '<main><h1>This link no longer works</h1><p>Its copy on this device is removed.</p></main>'
}

async function keep() {
  const { active } = await navigator.serviceWorker.ready
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = ({ data }) => (data === 'gone' ? end() : say(data))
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
