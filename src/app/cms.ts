import config from '@payload-config'
import { getPayload } from 'payload'
import { cache } from 'react'
import { failInOutage } from '@/lib/runtime/outage'

export async function cms() {
  failInOutage()
  return getPayload({ config })
}

export const loadSite = cache(async () => (await cms()).findGlobal({ slug: 'site' }))
