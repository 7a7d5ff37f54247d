import type { MetadataRoute } from 'next'
import { privatePages } from '@/features/platform/page-registry/registry'
import { env } from '@/lib/env'

export const dynamic = 'force-dynamic'

// A rule matches by prefix, so `/admin` alone would also hide a tour at /administration.
const blocked = Object.entries(privatePages)
  .filter(([, { blocksRobots }]) => blocksRobots)
  .flatMap(([path]) => [`${path}$`, `${path}/`])

export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: '*',
      // Google Calendar does not fetch a feed that robots.txt forbids.
      allow: ['/', '/api/availability', '/api/calendar/feed.ics'],
      disallow: blocked,
    },
    sitemap: `${env().SITE_URL}/sitemap.xml`,
  }
}
