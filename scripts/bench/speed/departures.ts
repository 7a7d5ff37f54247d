import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { addDays } from '@/lib/base/day'
import { startChild } from '../../launcher/children'
import { LaunchError } from '../../launcher/errors'
import { freePort } from '../../launcher/ports'
import { AVAILABILITY, checkout, send } from './calls'
import { temporaryFolder } from './copy'
import { alternate, compareRates, latency, round } from './figures'
import type { Rig } from './rig'
import { signIn } from './sign-in'
import { flood } from './tools'

const [DEPARTURES, CAPACITY] = [600, 8]
const [RUNS, SECONDS, CHANGES] = [3, 4, 20]

async function asOwner({ site, settings }: Rig) {
  const headers = { ...(await signIn(site.url, settings)), 'Content-Type': 'application/json' }
  return async (method: string, path: string, data: object): Promise<string> => {
    const call = { method, path: `/api/${path}?depth=0`, headers, body: JSON.stringify(data) }
    return JSON.parse(String(await send(site.url, call))).doc.id
  }
}

async function startBareServer(body: Buffer) {
  const file = path.join(temporaryFolder(), 'body')
  fs.writeFileSync(file, body)
  const port = String(await freePort())
  const program = path.join(import.meta.dirname, 'bare-server.mjs')
  const server = startChild([process.execPath, program, port, file])
  const url = `http://127.0.0.1:${port}`
  while (!(await send(url, { path: '/' }).catch(() => undefined))) {
    if (!server.isRunning()) throw new LaunchError('The bare server did not start.')
    await sleep(100)
  }
  return { url, stop: server.stop }
}

async function compareWithItsBytes(url: string) {
  const body = await send(url, AVAILABILITY)
  const bare = await startBareServer(body)
  const rateOf = (target: string) => async () =>
    (await flood(target, { duration: SECONDS })).perSecond
  const runs = [rateOf(url + AVAILABILITY.path), rateOf(bare.url)] as const
  await alternate(1, ...runs)
  const rates = compareRates(await alternate(RUNS, ...runs), 'bare server')
  await bare.stop()
  console.table({ Availability: { 'sent, kB': round(body.length / 1000, 1), ...rates } })
}

/** Availability with many departures: its rate, and the wait of the first caller after a change. */
export async function measureDepartures(rig: Rig) {
  const { url } = rig.site
  const save = await asOwner(rig)
  const slug = `bench-${randomUUID()}`
  const tour = await save('POST', 'tours', { title: 'Bench tour', slug, _status: 'published' })
  const ids: string[] = []
  for (let day = 0; day < DEPARTURES; day++) {
    const startDate = addDays(new Date().toISOString().slice(0, 10), 100 + day)
    const terms = { capacity: CAPACITY, priceCents: 100_000 + 500 * (day % 90) }
    const dates = { startDate, endDate: addDays(startDate, 5) }
    ids.push(await save('POST', 'departures', { tour, ...dates, ...terms }))
  }
  await compareWithItsBytes(url)

  async function timeCall(id: string, seatsLeft: number) {
    const began = performance.now()
    const answer = await (await fetch(url + AVAILABILITY.path)).text()
    const ms = performance.now() - began
    const listed: { id: string; seatsLeft: number }[] = JSON.parse(answer).departures
    const shown = listed.find((each) => each.id === id)?.seatsLeft
    if (shown !== seatsLeft) throw new LaunchError(`${shown} seats are shown, of ${seatsLeft}.`)
    return ms
  }
  const times = { quiet: [] as number[], sale: [] as number[], edit: [] as number[] }
  for (const id of ids.slice(0, CHANGES)) {
    times.quiet.push(await timeCall(id, CAPACITY))
    await send(url, checkout(id))
    times.sale.push(await timeCall(id, CAPACITY - 1))
  }
  for (const id of ids.slice(-CHANGES)) {
    await save('PATCH', `departures/${id}`, { capacity: CAPACITY + 1 })
    times.edit.push(await timeCall(id, CAPACITY + 1))
  }
  console.table({
    'Nothing has changed': latency(times.quiet),
    'First after a sale': latency(times.sale),
    'First after an edit': latency(times.edit),
  })
  // A part that is named after this one is then offered only the sample departures.
  await save('PATCH', `tours/${tour}`, { _status: 'draft' })
}
