import config from '@payload-config'
import { getPayload } from 'payload'
import { cache } from 'react'
import { loadBrand } from '@/features/platform/brand/queries'
import { failInOutage } from '@/lib/runtime/outage'

export async function cms() {
  failInOutage()
  return getPayload({ config })
}

export const loadSite = cache(async () => (await cms()).findGlobal({ slug: 'site' }))

export const loadSiteBrand = cache(async () => loadBrand(await cms(), await loadSite()))
