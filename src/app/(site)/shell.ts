import { createHash } from 'node:crypto'
import { cache } from 'react'
import { loadMenus } from '@/features/site/menu/queries'
import { env } from '@/lib/env'
import { cms, loadSite, loadSiteBrand } from '../cms'

/** All that the layout shows, and a stamp that changes whenever any of it does. */
export const loadShell = cache(async () => {
  const payload = await cms()
  const [site, brand, menus, { waitForConsent }] = await Promise.all([
    loadSite(),
    loadSiteBrand(),
    loadMenus(payload),
    payload.findGlobal({ slug: 'analytics-settings' }),
  ])
  const counting = {
    waitForConsent: Boolean(waitForConsent),
    measurementId: env().GA_MEASUREMENT_ID,
  }
  const shell = { site, brand, ...menus, counting }
  const stamp = createHash('sha256').update(JSON.stringify(shell)).digest('hex').slice(0, 12)
  return { ...shell, stamp }
})
