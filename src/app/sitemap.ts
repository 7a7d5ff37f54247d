import type { MetadataRoute } from 'next'
import { listPublicPages } from '@/features/site/pages/find-page'
import { env } from '@/lib/env'
import { cms } from './cms'

export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const pages = await listPublicPages(await cms())
  return pages.map(({ path, updatedAt }) => ({
    url: env().SITE_URL + path,
    lastModified: updatedAt,
  }))
}
