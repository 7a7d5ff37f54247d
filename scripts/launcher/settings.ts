import type { Env } from '@/lib/env'
import type { Variables } from './children'
import { secretOf } from './data-secret'

/**
 * The environment of the site and the tasks: the given variables, plus defaults and derived values.
 */
export const completeSettings = (given: Variables, settings: Env, databaseUrl: string) => ({
  ...given,
  NODE_ENV: 'production',
  PORT: String(settings.PORT),
  HOST: settings.HOST,
  SITE_URL: settings.SITE_URL,
  DATA_DIR: settings.DATA_DIR,
  MEDIA_DIR: settings.MEDIA_DIR,
  DATABASE_URL: databaseUrl,
  PAYLOAD_SECRET: secretOf(settings),
})
