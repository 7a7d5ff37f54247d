import type { MetadataRoute } from 'next'
import { env } from '@/lib/env'

export const dynamic = 'force-dynamic'

export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: '*',
      allow: ['/', '/api/availability'],
      disallow: ['/admin', '/api/', '/preview/'],
    },
    sitemap: `${env().SITE_URL}/sitemap.xml`,
  }
}
