import type { Payload } from 'payload'
import type { Site } from '@/payload-types'
import { brandOf } from './brand'

/** Pass `site` if it is already loaded. */
export async function loadBrand(payload: Payload, site?: Pick<Site, 'name'>) {
  const [{ name }, saved] = await Promise.all([
    site ?? payload.findGlobal({ slug: 'site', select: { name: true } }),
    payload.findGlobal({ slug: 'brand', depth: 0 }),
  ])
  return brandOf(name, { ...saved, showsName: Boolean(saved.showsName) })
}
