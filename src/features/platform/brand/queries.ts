import type { Payload } from 'payload'
import type { Site } from '@/payload-types'
import { brandOf, SAMPLE_SETTINGS } from './brand'

const settings = (payload: Payload) => payload.findGlobal({ slug: 'brand', depth: 0 })

/** Pass `site` if it is already loaded. */
export async function loadBrand(payload: Payload, site?: Pick<Site, 'name'>) {
  const [{ name }, saved] = await Promise.all([
    site ?? payload.findGlobal({ slug: 'site', select: { name: true } }),
    settings(payload),
  ])
  return brandOf(name, { ...saved, showsName: Boolean(saved.showsName) })
}

export const hasSampleLogo = async (payload: Payload) =>
  (await settings(payload)).logo === SAMPLE_SETTINGS.logo
