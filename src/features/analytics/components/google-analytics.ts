import { loadedWithin } from './within-visit'

type GoogleWindow = Record<string, unknown> & { dataLayer?: unknown[] }

const page = globalThis as unknown as GoogleWindow

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's script ignores a plain array.
  page.dataLayer?.push(arguments)
}

/** Reports a page view, without the query string. Loads Google's script on first use. */
export function reportToGoogle(id: string, path: string) {
  page[`ga-disable-${id}`] = false
  const view = {
    page_location: location.origin + path,
    page_path: path,
    page_referrer:
      loadedWithin() === 'booking' ? location.origin : document.referrer.split('/', 3).join('/'),
  }
  if (!page.dataLayer) {
    page.dataLayer = []
    const denied = { ad_storage: 'denied', ad_user_data: 'denied', ad_personalization: 'denied' }
    gtag('consent', 'default', { ...denied, analytics_storage: 'denied' })
    gtag('consent', 'update', { analytics_storage: 'granted' })
    gtag('js', new Date())
    gtag('config', id, { ...view, send_page_view: false, cookie_domain: 'none' })
    const src = `https://www.googletagmanager.com/gtag/js?id=${id}`
    document.head.append(Object.assign(document.createElement('script'), { src, async: true }))
  }
  gtag('set', view)
  gtag('event', 'page_view')
}

export function disableGoogleAnalytics(id: string, deleteCookies: boolean) {
  page[`ga-disable-${id}`] = true
  if (!deleteCookies) return
  for (const name of document.cookie.match(/\b_ga\w*(?==)/g) ?? [])
    document.cookie = `${name}=; path=/; max-age=0`
}
