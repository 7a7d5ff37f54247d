import type { MetadataRoute } from 'next'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { env } from '@/lib/env'
import { cms } from './cms'

export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const pages = (await listPages(await cms())).filter(({ inSitemap }) => inSitemap)
  return pages.map(({ path, updatedAt }) => ({
    url: env().SITE_URL + path,
    lastModified: updatedAt,
  }))
}
