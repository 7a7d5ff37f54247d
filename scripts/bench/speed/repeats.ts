import { LaunchError } from '../../launcher/errors'
import { AS_BROWSER, AVAILABILITY } from './calls'
import { alternate, compareRates } from './figures'
import type { Rig } from './rig'
import { flood } from './tools'

const [RUNS, SECONDS] = [3, 4]

/** What the router sends on a click from `/tours` to the home page. */
const NAVIGATION = {
  path: '/?_rsc=1x7kq',
  headers: {
    RSC: '1',
    'Next-Url': '/tours',
    'Next-Router-State-Tree': encodeURIComponent(
      '["",{"children":["(site)",{"children":[["path","tours","oc",null],{"children":["__PAGE__",{}]}]}]}]',
    ),
  },
}

/** The requests that follow a visit's first page, each beside the cached home page. */
export async function measureRepeats({ site: { url } }: Rig) {
  const rateOf = async (path: string, headers = {}, status = 200) => {
    const load = { duration: SECONDS, status, headers: { ...AS_BROWSER, ...headers } }
    return (await flood(url + path, load)).perSecond
  }
  const currentEtag = async () => (await fetch(url, { method: 'HEAD' })).headers.get('ETag')
  async function revalidate(): Promise<number> {
    const etag = await currentEtag()
    if (!etag) throw new LaunchError('The home page has no ETag.')
    try {
      return await rateOf('/', { 'If-None-Match': etag }, 304)
    } catch (error) {
      if ((await currentEtag()) === etag) throw error
      // The page is rendered again each minute, and may then differ in its bytes.
      console.log('The page got a new ETag during a run, which is repeated.')
      return revalidate()
    }
  }
  const kinds = {
    'A revalidation (304)': revalidate,
    'An in-site navigation': () => rateOf(NAVIGATION.path, NAVIGATION.headers),
    Availability: () => rateOf(AVAILABILITY.path),
  }
  const page = () => rateOf('/')
  const table: Record<string, object> = {}
  for (const [kind, run] of Object.entries(kinds)) {
    await alternate(1, run, page)
    table[kind] = compareRates(await alternate(RUNS, run, page), 'cached page')
  }
  console.table(table)
}
