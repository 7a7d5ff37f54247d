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
import { showPhotographs } from './photographs'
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
  fs.mkdirSync(REPORTS, { recursive: true })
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
    'time to interactive, s': round(value('interactive') / 1000, 2),
    'layout shift': round(value('cumulative-layout-shift'), 3),
    ...Object.fromEntries(
      Object.entries(categories).map(([name, { score }]) => [name, round(score * 100)]),
    ),
  }
}

type Figures = Record<string, number>
type Address = (page: string) => string | Promise<string>

const medians = (runs: Figures[]): Figures =>
  Object.fromEntries(
    Object.keys(runs[0] ?? {}).map((row) => [row, median(runs.map((run) => run[row] ?? NaN))]),
  )

const TIMES = ['largest paint, s', 'blocking time, ms', 'time to interactive, s']
const SPEED_ONLY = '--only-categories=performance'

/** Visits each page in turn with its twin on another site, and prints both and their ratios. */
async function compare(origin: string, other: string, twinOf: Address, ...options: string[]) {
  const table: Record<string, Figures> = {}
  const enter = (column: string, figures: Figures) => {
    for (const [row, value] of Object.entries(figures)) (table[row] ??= {})[column] = value
  }
  for (const page of PAGES) {
    const name = page.slice(1) || 'home'
    const twin = await twinOf(page)
    const runs = await alternate(
      RUNS,
      () => audit(origin + page, `${name}-beside-${other}`, ...options),
      () => audit(twin, `${name}-${other}`, SPEED_ONLY),
    )
    const [ours, theirs] = [medians(runs.site), medians(runs.baseline)]
    const ratio = (row: string) => [row, round((ours[row] ?? NaN) / (theirs[row] ?? NaN), 2)]
    enter(name, ours)
    enter(`${name}, ${other}`, theirs)
    enter(`${name}, ratio`, Object.fromEntries(TIMES.map(ratio)))
  }
  console.table(table)
  console.log(`The last report of each page is in ${path.relative('', REPORTS)}.`)
}

export async function measureLighthouse({ site, baseline }: Rig) {
  const { url, pathOfSize } = await baseline()
  await compare(site.url, 'baseline', async (page) => {
    const twin = pathOfSize(await htmlBytes(site.url, page))
    await htmlBytes(url, twin)
    return url + twin
  })
}

/** The pictures stay replaced, so this comes after the part that weighs the sample's pages. */
export async function measurePaint({ site, settings, released }: Rig) {
  const { url } = await released()
  for (const origin of [site.url, url]) await showPhotographs(origin, settings)
  await compare(site.url, 'released', (page) => url + page, SPEED_ONLY)
}
