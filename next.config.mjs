import path from 'node:path'
import { withPayload } from '@payloadcms/next/withPayload'

const STAFF_PAGES = {
  '/admin-dashboard': 'live',
  '/admin-summary': 'summary',
  '/admin-simple': 'leads',
  '/admin-analytics': 'analytics',
  '/admin-advertising': 'advertising',
  '/advertising-campaigns': 'campaigns',
  '/system-test': 'system-test',
}

const config = withPayload({
  poweredByHeader: false,
  // `npm test` checks the types. Doing it here as well would double the time of a first start.
  typescript: { ignoreBuildErrors: true },
  cacheHandler: path.resolve('src/server/page-cache.mjs'),
  cacheMaxMemorySize: 0,
  // Bundling these once for each of pages, routes and boot would double the build time.
  serverExternalPackages: ['payload', '@payloadcms/db-mongodb', 'pdfkit', 'fontkit', 'linebreak'],
  experimental: {
    staleTimes: { static: 30 },
    turbopackSourceMaps: false,
    // A site is seldom built twice, and writing this cache takes a fifth of a build and 250 MB.
    turbopackFileSystemCacheForBuild: false,
    // The check needs the visitor's `_rsc`, which Next would then write into the cached page.
    // src/server/public-request.mjs stands in for it.
    validateRSCRequestHeaders: false,
    // The admin sends a whole record this way. Who may send how much is settled before Next.
    serverActions: { bodySizeLimit: '4mb' },
  },
  compiler: { styledComponents: { displayName: false } },
  redirects: async () =>
    Object.entries(STAFF_PAGES).map(([source, view]) => ({
      source,
      destination: `/admin/${view}`,
      permanent: true,
    })),
  rewrites: async () => [
    { source: '/paypal/:path*', destination: '/api/paypal/:path*' },
    // Browsers and crawlers ask for these without being told to.
    { source: '/favicon.ico', destination: '/media/brand/icon.current.png' },
    { source: '/icon.svg', destination: '/media/brand/icon.current.svg' },
    { source: '/apple-touch-icon.png', destination: '/media/brand/touch-icon.current.png' },
  ],
  // Sizes are made at upload; the optimiser would only be a way to fill the disk.
  images: { unoptimized: true },
})

/** @satisfies {import('next').NextConfig} */
export default {
  ...config,
  // Payload asks every route for a client hint, which makes Chrome request a first page twice.
  headers: async () => [
    ...((await config.headers?.()) ?? []).map((rule) => ({ ...rule, source: '/admin/:path*' })),
    { source: '/:path*', headers: [{ key: 'X-Content-Type-Options', value: 'nosniff' }] },
  ],
}
