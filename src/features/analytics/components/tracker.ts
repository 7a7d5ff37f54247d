import { deviceTimeZone } from '@/lib/base/device-time-zone'
import { CLICK_NAMES } from '@/lib/base/traffic/arrival'
import { CLICK_IDS, MAX_PAGE_VIEWS, MAX_PAGES, MAX_SECONDS } from '../limits'
import { deviceDetails, deviceType } from './device'
import { writeStorage, readStorage, setVisitCookie } from './storage'
import { loadedWithin } from './within-visit'

const REPORT_EVERY_MS = 15_000
const IDLE_MS = 30 * 60_000
const KEY = 'visit'

function newVisit(within?: ReturnType<typeof loadedWithin>, search = '', referrer = '') {
  const query = [...new URLSearchParams(search)]
  const tag = (name: string) => query.find(([key]) => key.toLowerCase() === name)?.[1] || undefined
  const random = crypto
    .getRandomValues(new Uint32Array(3))
    .reduce((text, part) => text + part.toString(36), '')
  return {
    sessionId: `session_${Date.now()}_${random}`,
    pageViews: 0,
    timeOnSite: 0,
    scrollDepth: 0,
    pagesVisited: [] as string[],
    currentPage: '',
    referrer: referrer.split('/', 3).join('/') || 'direct',
    tags: { source: tag('utm_source'), medium: tag('utm_medium'), campaign: tag('utm_campaign') },
    clickIds: Object.fromEntries(CLICK_IDS.map((name) => [name, tag(name)])),
    clicks: CLICK_NAMES.filter(tag),
    at: Date.now(),
    /** Set when this page load continues a visit that was already counted. Nothing is sent then. */
    within,
  }
}

type Visit = ReturnType<typeof newVisit>

const isOver = ({ at, timeOnSite }: Visit) => Date.now() - at > IDLE_MS || timeOnSite >= MAX_SECONDS
const arrival = ({ tags, clickIds, clicks = [] }: Visit) => JSON.stringify([tags, clickIds, clicks])

/** Tracks one visit. Until `setConsent(true)`, the browser keeps it only in memory. */
export function startTracker(waitForConsent: boolean) {
  let visit = newVisit(loadedWithin(), location.search, document.referrer)
  let consent: boolean | undefined
  let page: string | undefined
  let isBooking = false
  let shownSince = Date.now()
  let lastInput = Date.now()
  let depth = 0
  let isShown = !document.hidden

  function measureDepth() {
    lastInput = Date.now()
    depth = Math.max(depth, (100 * (scrollY + innerHeight)) / document.documentElement.scrollHeight)
  }

  function send(finalUpdate?: true) {
    const { at, within, clickIds, timeOnSite, ...record } = visit
    if (within) return
    const body = JSON.stringify({
      ...record,
      timeOnSite: Math.round(timeOnSite),
      deviceType: deviceType(),
      timezone: deviceTimeZone(),
      consent,
      finalUpdate,
      ...(consent && { ...deviceDetails(), clickIds }),
    })
    const path = '/api/analytics/track'
    if (finalUpdate) return void navigator.sendBeacon(path, body)
    fetch(path, { method: 'POST', body, keepalive: true })
      // Chromium keeps a request open until its response has been read.
      .then((answer) => answer.text())
      .catch(console.debug)
  }

  function report(isNewPage?: boolean, finalUpdate?: true) {
    const now = Date.now()
    // A gap much longer than the timer's interval means that the device was asleep.
    const seconds = isShown ? Math.min(now - shownSince, 2 * REPORT_EVERY_MS) / 1000 : 0
    shownSince = now
    if (!page || now - lastInput > IDLE_MS) return
    // With consent, all of the visitor's tabs add to one visit.
    if (consent) visit = readStorage<Visit>(KEY) ?? visit
    // Paying or entering passports can exceed the idle timeout, and must not count as a new visit.
    if (isOver(visit)) {
      visit = newVisit(isBooking ? 'booking' : undefined)
      depth = 0
    }
    if (isNewPage || !visit.pageViews)
      visit.pageViews = Math.min(visit.pageViews + 1, MAX_PAGE_VIEWS)
    Object.assign(visit, {
      at: now,
      currentPage: page,
      pagesVisited: [...new Set([...visit.pagesVisited, page])].slice(0, MAX_PAGES),
      timeOnSite: Math.min(visit.timeOnSite + seconds, MAX_SECONDS),
      scrollDepth: Math.min(100, Math.max(visit.scrollDepth, Math.round(depth))),
    })
    if (consent) {
      writeStorage(KEY, visit)
      setVisitCookie(visit.sessionId)
    }
    if (consent || !waitForConsent) send(finalUpdate)
  }

  function setShown(shown: boolean) {
    if (isShown && !shown) report(false, true)
    isShown = shown
    shownSince = lastInput = Date.now()
  }

  setInterval(() => isShown && report(), REPORT_EVERY_MS)
  addEventListener('scroll', measureDepth, { passive: true })
  addEventListener('pointerdown', () => (lastInput = Date.now()))
  addEventListener('pagehide', () => setShown(false))
  addEventListener('pageshow', () => setShown(!document.hidden))
  document.addEventListener('visibilitychange', () => setShown(!document.hidden))

  return {
    /** `path` is undefined on a private page, and nothing is reported there. */
    show(path: string | undefined, isPartOfBooking: boolean) {
      page = path
      if (path) measureDepth()
      report(true)
      isBooking = isPartOfBooking
    },
    setConsent(given?: boolean) {
      const stored = readStorage<Visit>(KEY)
      // A stored visit may also be left over from a consent that has expired.
      if (!given && (consent || stored)) {
        writeStorage(KEY, undefined)
        setVisitCookie('')
      }
      if (given === consent) return
      const withdrawn = consent && !given
      consent = given
      if (given) {
        // Continue the stored visit, unless the visitor came from a new ad or this page is already
        // counting a visit.
        const continues =
          stored &&
          !isOver(stored) &&
          !page &&
          (visit.within ||
            (!stored.within && [arrival(stored), arrival(newVisit())].includes(arrival(visit))))
        // With no stored visit to continue, count this reload as the arrival: it is the only
        // evidence of where the visitor came from.
        if (!continues && visit.within === 'site') visit.within = undefined
        if (!continues) writeStorage(KEY, visit)
      } else if (withdrawn && stored) visit = stored
      // A withdrawal is sent even with `waitForConsent`, so that the server deletes the personal
      // details.
      if (withdrawn && visit.pageViews) send()
      else report()
    },
  }
}

export type Tracker = ReturnType<typeof startTracker>
