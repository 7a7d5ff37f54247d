import { migrations } from '@/migrations'
import { policies } from '../seed/content/policies'
import { site } from '../seed/content/site'
import { ensureOwner } from '../tasks/owner-account'
import { openPayload, runTask } from '../tasks/run-task'
import { dayIn, departureAfter, EXTRA_CENTS } from './goods'

// Creates the drill's data: one tour without pictures, an extra of which each departure has one,
// and as many departures of eight seats as the argument says.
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
  for (let index = 0; index < Number(process.argv[2]); index++) {
    const data = departureAfter(tour, dayIn(200 + index))
    await payload.create({ collection: 'departures', data, depth: 0 })
  }
  await payload.create({
    collection: 'extras',
    data: { name: 'Transfer', tour, priceCents: EXTRA_CENTS, per: 'booking', stock: 1 },
  })
  await payload.updateGlobal({
    slug: 'payment-settings',
    data: { bank: { accountHolder: 'Drill Tours', iban: 'DE89370400440532013000' } },
  })
  await payload.updateGlobal({
    slug: 'invoice-settings',
    data: { issuing: 'on-confirmation', tax: 'margin-scheme' },
  })
  await ensureOwner(payload)
})
