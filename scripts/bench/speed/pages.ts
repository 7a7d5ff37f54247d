import { htmlBytes } from './baseline'
import { PAGES } from './calls'
import { alternate, compareRates, round } from './figures'
import type { Rig } from './rig'
import { flood } from './tools'

const [RUNS, SECONDS] = [3, 4]

const rateOf = (url: string) => async () => (await flood(url, { duration: SECONDS })).perSecond

export async function measurePages({ site, baseline }: Rig) {
  const { url, pathOfSize } = await baseline()
  await alternate(1, rateOf(site.url), rateOf(url + pathOfSize(50_000)))
  const table: Record<string, object> = {}
  for (const path of PAGES) {
    const bytes = await htmlBytes(site.url, path)
    const twin = pathOfSize(bytes)
    table[path] = {
      'HTML, kB': round(bytes / 1000, 1),
      'baseline HTML, kB': round((await htmlBytes(url, twin)) / 1000, 1),
      ...compareRates(await alternate(RUNS, rateOf(site.url + path), rateOf(url + twin))),
    }
  }
  console.table(table)
}
