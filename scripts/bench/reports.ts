import os from 'node:os'
import v8 from 'node:v8'
import vm from 'node:vm'
import type { Payload } from 'payload'
import { dailyTotals } from '@/features/analytics/daily-totals'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'
import { migrations } from '@/migrations'
import { policies } from '../seed/content/policies'
import { openPayload, runTask } from '../tasks/run-task'
import { median } from './median'

const SIZES = [
  { visits: 100_000, inquiries: 10_000 },
  { visits: 1_000_000, inquiries: 100_000 },
]
const RUNS = 7
const OWNER = { email: 'owner@example.com', password: 'benchmark-only' }

/** The requests that each view sends in parallel. */
const SHARED = ['/visitor-analytics', '/analytics/inquiries']
const VIEWS: Record<string, { calls: string[]; filter?: string }> = {
  'Live, Summary, Leads': { calls: [...SHARED, '/analytics/leads'] },
  Analytics: { calls: [...SHARED, '/analytics/revenue'] },
  'Analytics, filtered': {
    calls: [...SHARED, '/analytics/leads'],
    filter: '&country=king&verified=verified',
  },
  'Analytics, searched': { calls: [...SHARED, '/analytics/leads'], filter: '&search=tripod' },
  Funnel: { calls: [...SHARED, '/analytics/funnel'] },
}

v8.setFlagsFromString('--expose-gc')
const collectGarbage: () => void = vm.runInNewContext('gc')

function heapMegabytes() {
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

async function stock(payload: Payload) {
  await payload.db.migrate({ migrations })
  for (const data of Object.values(policies)) await payload.create({ collection: 'policies', data })
  for (const slug of ['first', 'second', 'third'])
    await payload.create({ collection: 'tours', data: { title: slug, slug, _status: 'published' } })
  await payload.create({ collection: 'users', data: { ...OWNER, role: 'owner' } })
  const { token } = await payload.login({ collection: 'users', data: OWNER })
  const { handleEndpoints } = await import('payload')
  return async (path: string) => {
    const request = new Request(`${payload.config.serverURL}/api${path}`, {
      headers: { Authorization: `JWT ${token}` },
    })
    const response = await handleEndpoints({ config: payload.config, request })
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`)
    return response
  }
}

/**
 * Marks today's visits as real and just changed, as on a busy site, so that a view must count them
 * again.
 */
async function touchToday(payload: Payload) {
  const day = operatorDay()
  await dailyTotals(payload).deleteOne({ day, isDemo: true })
  await modelOf(payload, 'sessions').collection.updateMany(
    { day },
    { $set: { isDemo: false, updatedAt: new Date() } },
  )
}

async function timeOf(payload: Payload, work: () => Promise<unknown>) {
  const times = []
  await touchToday(payload)
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now()
    await work()
    times.push(performance.now() - began)
  }
  return Math.round(median(times))
}

async function measureExport(response: Response) {
  const before = heapMegabytes()
  let [bytes, chunks, most] = [0, 0, before]
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    bytes += chunk.length
    if (++chunks % 10 === 0) most = Math.max(most, heapMegabytes())
  }
  return `${(bytes / 1e6).toFixed(1)} MB of CSV, memory grew by at most ${(most - before).toFixed(1)} MB`
}

await runTask(async () => {
  const payload = await openPayload()
  const get = await stock(payload)
  const { addDemo } = await import('../seed/demo/add-demo')
  console.log(`Median of ${RUNS} runs, ${os.availableParallelism()} cores, Node ${process.version}`)

  for (const size of SIZES) {
    await modelOf(payload, 'sessions').collection.deleteMany({ isDemo: false })
    console.log(await addDemo(payload, size))
    const table: Record<string, Record<string, number>> = {}
    for (const [view, { calls, filter = '' }] of Object.entries(VIEWS)) {
      for (const days of [30, 365]) {
        const query = `?dateFrom=${addDays(operatorDay(), 1 - days)}${filter}`
        const ms = await timeOf(payload, () =>
          Promise.all(calls.map(async (path) => (await get(path + query)).json())),
        )
        table[view] = { ...table[view], [`${days} days, ms`]: ms }
      }
    }
    console.table(table)
    console.log(`Load average: ${os.loadavg()[0]?.toFixed(1)}`)
    console.log(`Full export: ${await measureExport(await get('/inquiries/export'))}`)
  }
})
