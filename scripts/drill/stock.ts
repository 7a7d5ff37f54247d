import { addDays } from '@/lib/base/day'
import { migrations } from '@/migrations'
import { policies } from '../seed/content/policies'
import { site } from '../seed/content/site'
import { ensureOwner } from '../tasks/owner-account'
import { openPayload, runTask } from '../tasks/run-task'
import { SEAT_CENTS } from './changes'

// Creates the drill's data: one tour without pictures, and as many departures of eight seats as the
// argument says.
await runTask(async () => {
  const payload = await openPayload()
  await payload.db.migrate({ migrations })
  await payload.updateGlobal({ slug: 'site', data: site })
  for (const policy of Object.values(policies))
    await payload.create({ collection: 'policies', data: { ...policy, instalments: 3 } })
  const { id: tour } = await payload.create({
    collection: 'tours',
    data: { title: 'Drill tour', slug: 'drill-tour', _status: 'published' },
  })
  const today = new Date().toISOString().slice(0, 10)
  for (let index = 0; index < Number(process.argv[2]); index++) {
    const dates = { startDate: addDays(today, 200 + index), endDate: addDays(today, 205 + index) }
    const data = { tour, ...dates, capacity: 8, priceCents: SEAT_CENTS }
    await payload.create({ collection: 'departures', data, depth: 0 })
  }
  await ensureOwner(payload)
})
