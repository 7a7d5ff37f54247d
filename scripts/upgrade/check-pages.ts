import { parseEnv } from '@/lib/env'
import { startChild, type Variables } from '../launcher/children'
import { cleanEnvironment } from '../launcher/environment'
import { LaunchError } from '../launcher/errors'
import { freePort } from '../launcher/ports'
import { waitUntilHealthy } from '../launcher/site'

/** The check reads the data, and gets no setting for mail, payments or advertising. */
const FOR_READING = /^(DATABASE_URL|PAYLOAD_SECRET|DATA_DIR|MEDIA_DIR|TIME_ZONE|S3_\w+)$/

const ALWAYS = ['/', '/api/availability', '/admin/login']
const FROM_SITEMAP = 50

/**
 * Starts the new version on data that may still be thrown away, and asks for its pages. It listens
 * on a loopback port that no proxy knows, and runs no jobs.
 */
export async function checkPages(settings: Variables) {
  console.log('Checking the pages, without visitors, mail, payments or jobs...')
  const port = await freePort()
  const origin = `http://127.0.0.1:${port}`
  const variables = {
    ...cleanEnvironment(),
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => FOR_READING.test(name))),
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    PORT: String(port),
    SITE_URL: origin,
    WITHOUT_JOBS: '1',
  }
  const server = startChild([process.execPath, 'src/server/serve.mjs'], variables)
  await waitUntilHealthy(parseEnv(variables), server)

  async function get(path: string) {
    const signal = AbortSignal.timeout(120_000)
    const response = await fetch(origin + path, { redirect: 'manual', signal })
    if (response.status >= 400)
      throw new LaunchError(`The new version answers ${path} with ${response.status}.`)
    return response.text()
  }
  const listed = [...(await get('/sitemap.xml')).matchAll(/<loc>(.+?)<\/loc>/g)]
    .slice(0, FROM_SITEMAP)
    .map(([, url = '']) => new URL(url).pathname)
  const paths = new Set([...ALWAYS, ...listed])
  for (const path of paths) await get(path)
  await server.stop()
  console.log(`${paths.size} addresses answer.`)
}
