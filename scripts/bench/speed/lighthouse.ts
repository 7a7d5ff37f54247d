import fs from 'node:fs'
import path from 'node:path'
import { succeeds } from '../../launcher/children'
import { chromiumOnPath } from '../../launcher/chromium'
import { cleanEnvironment } from '../../launcher/environment'
import { LaunchError } from '../../launcher/errors'
import { CACHE_DIR } from '../../launcher/paths.mjs'
import { median } from '../median'
import { htmlBytes } from './baseline'
import { PAGES, send } from './calls'
import { alternate, round } from './figures'
import type { Rig } from './rig'
import { TOOLS } from './tools'

const RUNS = 3
const REPORTS = path.join(CACHE_DIR, 'bench/lighthouse')

type Loaded = { url: string; resourceType: string; transferSize: number }
type Report = {
  categories: Record<string, { score: number }>
  audits: Record<string, { numericValue: number; details: { items: Loaded[] } }>
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

/** One first visit, on Lighthouse's phone, while the browser really slows its network and processor. */
async function audit(url: string, name: string, ...options: string[]) {
  const CHROME_PATH = chromiumOnPath()
  if (!CHROME_PATH) throw new LaunchError('Lighthouse needs Chromium or Chrome on PATH.')
  const file = path.join(REPORTS, `${name}.json`)
  const record = () =>
    succeeds(
      [
        process.execPath,
        path.join(TOOLS, 'node_modules/.bin/lighthouse'),
        url,
        ...['--quiet', '--no-enable-error-reporting', '--disable-full-page-screenshot'],
        '--throttling-method=devtools',
        ...['--output=json', `--output-path=${file}`, '--chrome-flags=--headless --no-sandbox'],
        ...options,
      ],
      { ...cleanEnvironment(), CHROME_PATH },
    )
  // Now and then Chromium's trace lacks the page's start, and Lighthouse asks to be run again.
  if (!(await record()) && !(await record()))
    throw new LaunchError(`Lighthouse failed twice on ${url}.`)
  const { categories, audits }: Report = JSON.parse(fs.readFileSync(file, 'utf8'))
  const loaded = audits['network-requests']?.details.items ?? []
  const scripts = loaded.filter(({ resourceType }) => resourceType === 'Script')
  const gzipped = await Promise.all(
    scripts.map(({ url }) => send(url, { path: '', headers: { 'Accept-Encoding': 'gzip' } })),
  )
  const value = (name: string) => audits[name]?.numericValue ?? NaN
  return {
    'script, kB': round(sum(scripts.map(({ transferSize }) => transferSize)) / 1000, 1),
    'script as gzip, kB': round(sum(gzipped.map(({ length }) => length)) / 1000, 1),
    'weight, kB': round(value('total-byte-weight') / 1000),
    'largest paint, s': round(value('largest-contentful-paint') / 1000, 2),
    'blocking time, ms': round(value('total-blocking-time')),
    'layout shift': round(value('cumulative-layout-shift'), 3),
    ...Object.fromEntries(
      Object.entries(categories).map(([name, { score }]) => [name, round(score * 100)]),
    ),
  }
}

export async function measureLighthouse({ site, baseline }: Rig) {
  const { url, pathOfSize } = await baseline()
  fs.mkdirSync(REPORTS, { recursive: true })
  const table: Record<string, Record<string, number>> = {}
  const enter = (column: string, runs: Record<string, number>[]) => {
    for (const row of Object.keys(runs[0] ?? {}))
      (table[row] ??= {})[column] = median(runs.map((figures) => figures[row] ?? NaN))
  }
  for (const page of PAGES) {
    const name = page.slice(1) || 'home'
    const twin = pathOfSize(await htmlBytes(site.url, page))
    await htmlBytes(url, twin)
    const runs = await alternate(
      RUNS,
      () => audit(site.url + page, name),
      () => audit(url + twin, `${name}-baseline`, '--only-categories=performance'),
    )
    enter(name, runs.site)
    enter(`${name}, baseline`, runs.baseline)
  }
  console.table(table)
  console.log(`The last report of each page is in ${path.relative('', REPORTS)}.`)
}
