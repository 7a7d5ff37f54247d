import os from 'node:os'
import { addDays } from '@/lib/base/day'
import { policies } from '../seed/content/policies'
import { openPayload, runTask } from '../tasks/run-task'
import { median } from './median'

const [SMALL, LARGE] = [200, 2000]
const DEPARTURES = 20
const ROUNDS = 5
const MOST_TIMES_SLOWER = 10

const startDates = Array.from({ length: DEPARTURES }, (_, at) => addDays('2040-05-13', 7 * at))

function file(tour: string, rows: number) {
  const lines = Array.from({ length: rows }, (_, at) => {
    const date = startDates[at % DEPARTURES]?.split('-').reverse().join('.')
    return `Zoë Müller ${at};guest.${at}@example.org;${tour};${date};2;2.900,00 €;870,00 €;15.01.2026`
  })
  return Buffer.from(
    ['Name;Email;Tour;Start date;Travellers;Price;Paid;Paid on', ...lines].join('\r\n'),
  )
}

await runTask(async () => {
  const payload = await openPayload()
  const { createLocalReq } = await import('payload')
  const { importBookings } = await import('@/features/sales/booking-files/import-bookings')
  const req = await createLocalReq({}, payload)
  for (const policy of Object.values(policies))
    await payload.create({ collection: 'policies', data: { ...policy, isSample: false } })
  let tours = 0

  /** Imports a file for a new tour, and then the same file again. */
  async function secondsFor(rows: number) {
    const slug = `tour-${++tours}`
    const { id } = await payload.create({
      collection: 'tours',
      data: { title: slug, slug, _status: 'published' },
    })
    for (const startDate of startDates) {
      const data = {
        tour: id,
        startDate,
        endDate: addDays(startDate, 5),
        capacity: 200,
        priceCents: 145_000,
      }
      await payload.create({ collection: 'departures', data, depth: 0 })
    }
    async function timed(expected: 'added' | 'unchanged') {
      const bytes = file(slug, rows)
      const began = performance.now()
      const report = await importBookings(req, { bytes, preview: false })
      if (report[expected] !== rows)
        throw new Error(`${report[expected]} rows were ${expected}, not ${rows}.`)
      return (performance.now() - began) / 1000
    }
    return { added: await timed('added'), unchanged: await timed('unchanged') }
  }

  console.log(`${os.availableParallelism()} cores, Node ${process.version}, median of ${ROUNDS}`)
  // The first run also compiles the code, which would flatter the comparison.
  await secondsFor(SMALL)
  const rounds = []
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ small: await secondsFor(SMALL), large: await secondsFor(LARGE) })

  for (const [label, step] of [
    ['All new', 'added'],
    ['The same file again', 'unchanged'],
  ] as const) {
    const small = median(rounds.map((round) => round.small[step]))
    const large = median(rounds.map((round) => round.large[step]))
    console.log(
      `${label}: ${SMALL} rows ${small.toFixed(2)} s, ${LARGE} rows ${large.toFixed(2)} s, ${(large / small).toFixed(1)} times as long`,
    )
    if (large > small * MOST_TIMES_SLOWER)
      throw new Error(`That is more than ${MOST_TIMES_SLOWER} times.`)
  }
  console.log(`Load average ${os.loadavg()[0]?.toFixed(0)}`)
})
