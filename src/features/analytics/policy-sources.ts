import { env } from '@/lib/env'

const GOOGLE = [
  'https://*.googletagmanager.com',
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
]

/** What the content security policy must allow for Google Analytics, if it is set up. */
export const analyticsPolicySources = (): Record<string, string[]> =>
  env().GA_MEASUREMENT_ID
    ? { 'script-src': GOOGLE.slice(0, 1), 'connect-src': GOOGLE, 'img-src': GOOGLE }
    : {}
