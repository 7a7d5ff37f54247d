import { onTestFinished } from 'vitest'
import { followBookings } from '@/features/sales/invoices/follow-bookings'
import { today } from '@/features/office/today/queries'
import { setClock } from '@/lib/base/clock'
import { policyPart, richText } from '../../../../scripts/seed/content/rich-text'
import { unique } from '../../../support/api'
import { asOwner, newDeparture, newRequest, records, shop } from '../../../support/shop'

export const on = (day: string) => setClock(new Date(`${day}T10:00:00Z`))

export const OCTOBER = { startDate: '2031-10-01', endDate: '2031-10-07', timeZone: 'UTC' }

export async function describedTour() {
  const tour = {
    title: 'Slabs of Vienna',
    slug: unique('slabs'),
    _status: 'published',
    itinerary: [{ title: 'Wotruba church', description: richText('We meet at dawn.') }],
    included: [{ item: 'Six nights' }],
    excluded: [{ item: 'Flights' }],
    practical: { lodging: 'Hotel Beton, three stars', mobility: 'Many stairs' },
  }
  const { id } = (await asOwner('POST', '/tours', tour)).json.doc
  const departure = await newDeparture({ tour: id, ...OCTOBER, minimumGroup: 4 })
  return { tour: id, departure }
}

/** Writes a legal page for this test, and returns a function that rewrites it. */
export async function legalPage(path: string, text: string) {
  const [policy] = await records('policies', { defaultFor: 'listed' })
  const sections = (words: string) => [
    {
      heading: 'First',
      body: richText(words, policyPart(policy.id, 'payment'), policyPart(policy.id, 'prices')),
    },
  ]
  const page = { path, title: 'Legal', lastUpdated: '2031-01-05', sections: sections(text) }
  const { id } = (await asOwner('POST', '/legal-pages', page)).json.doc
  onTestFinished(async () => {
    await shop.payload.delete({ collection: 'legal-pages', id })
    await asOwner('POST', '/globals/site', {})
  })
  return (words: string) => asOwner('PATCH', `/legal-pages/${id}`, { sections: sections(words) })
}

export const contractsOf = (guest) => records('contracts', { booking: guest.id })

/** Runs the job first. */
export async function invoicesOf(guest) {
  await followBookings(shop.payload)
  return records('invoices', { booking: guest.id })
}

/** What one of Today's lists says about the entry whose title has these words. */
export async function onToday(heading: string, words: string) {
  const list = (await today(await newRequest())).lists.find((each) => each.heading === heading)
  return list?.tasks.find(({ title, href }) => (title + href).includes(words))?.detail
}
