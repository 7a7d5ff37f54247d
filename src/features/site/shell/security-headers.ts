import { analyticsPolicySources } from '@/features/analytics/policy-sources'
import { isPublicPage } from '@/features/platform/page-registry/private-paths'
import { videoPolicySources } from '@/features/site/blocks/video/video-link'
import { env } from '@/lib/env'
import { paymentPolicySources } from '@/providers/payments/policy-sources'

/**
 * One policy for all pages, because a client-side navigation keeps the first page's.
 * Inline scripts are allowed because a nonce would rule out caching the page.
 */
function contentSecurityPolicy() {
  const others: Record<string, string[] | undefined>[] = [
    paymentPolicySources(),
    analyticsPolicySources(),
    videoPolicySources,
  ]
  const own = {
    'default-src': "'self'",
    'script-src': `'self' 'unsafe-inline'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
    'style-src': "'self' 'unsafe-inline'",
    'img-src': "'self' data: blob:",
    'connect-src': "'self'",
    'frame-src': "'self'",
    'object-src': "'none'",
    'base-uri': "'none'",
    'form-action': "'self'",
    'frame-ancestors': "'self'",
  }
  return Object.entries(own)
    .map(([name, sources]) =>
      [name, sources, ...others.flatMap((each) => each[name] ?? [])].join(' '),
    )
    .join('; ')
}

export function pageHeaders(path: string): Record<string, string> {
  return {
    'Content-Security-Policy': contentSecurityPolicy(),
    'X-Frame-Options': 'SAMEORIGIN',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
    'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
    ...(env().SITE_URL.startsWith('https:') && { 'Strict-Transport-Security': 'max-age=31536000' }),
    ...(isPublicPage(path)
      ? {
          // Next's own header would let a browser or a proxy show a page from before an edit.
          'Cache-Control': 'public, max-age=0, must-revalidate',
          'Referrer-Policy': 'strict-origin-when-cross-origin',
        }
      : { 'X-Robots-Tag': 'noindex', 'Referrer-Policy': 'strict-origin' }),
  }
}
