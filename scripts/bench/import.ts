import os from 'node:os'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { openPayload, runTask } from '../tasks/run-task'

const ROWS = 50_000
const LIMIT_SECONDS = 30

function list(city: string) {
  const header =
    'Email Address,First Name,Last Name,City,Country,Advertising consent date,Advertising consent source'
  const rows = Array.from({ length: ROWS }, (_, at) => {
    const consent = at % 5 ? ',' : '2024-03-25,Travel fair'
    return `Reader.${(at * 7919) % ROWS}@example.org,Zoë,"Müller, ${at}",${city},Germany,${consent}`
  })
  return Buffer.from([header, ...rows].join('\r\n'))
}

function statuses() {
  const rows = Array.from(
    { length: ROWS },
    (_, at) => `Reader.${at}@example.org,${at % 5 ? '' : '2025-06-01'}`,
  )
  return Buffer.from(['Email Address,UNSUB_TIME', ...rows].join('\r\n'))
}

async function measure(label: string, work: () => Promise<number>) {
  const delay = monitorEventLoopDelay()
  delay.enable()
  const began = performance.now()
  const rows = await work()
  const seconds = (performance.now() - began) / 1000
  delay.disable()
  console.log(`${label}: ${seconds.toFixed(1)} s, longest pause ${Math.round(delay.max / 1e6)} ms`)
  if (rows !== ROWS) throw new Error(`${label} handled ${rows} rows, not ${ROWS}.`)
  if (seconds > LIMIT_SECONDS) throw new Error(`${label} took more than ${LIMIT_SECONDS} s.`)
}

await runTask(async () => {
  const payload = await openPayload()
  const { createLocalReq } = await import('payload')
  const { importSubscribers } =
    await import('@/features/contacts/subscriber-files/import-subscribers')
  const { exportSubscribers } =
    await import('@/features/contacts/subscriber-files/export-subscribers')
  const req = await createLocalReq({}, payload)
  const load = (bytes: Buffer, preview = false) =>
    importSubscribers(req, { bytes, optedIn: true, preview })
  const [first, moved] = [list('Köln'), list('Bonn')]
  let exported = Buffer.alloc(0)

  console.log(`${ROWS} rows, ${os.availableParallelism()} cores, Node ${process.version}`)
  await measure('Preview', async () => (await load(first, true)).added)
  await measure('Import, all new', async () => (await load(first)).added)
  await measure('Import, all changed', async () => (await load(moved)).updated)
  await measure('Export', async () => {
    exported = Buffer.from(await (await exportSubscribers(req)).arrayBuffer())
    return exported.toString().trimEnd().split('\r\n').length - 1
  })
  await measure('Import of that export', async () => (await load(exported)).unchanged)
  await measure('Import, a fifth opted out', async () => {
    const { unchanged, optedOut } = await load(statuses())
    return unchanged + optedOut
  })
})
