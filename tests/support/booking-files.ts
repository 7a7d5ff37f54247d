import { stringify } from 'csv-stringify/sync'
import { unique, uniqueEmail } from './api'
import { datedDeparture, goTo, START } from './journey'
import { answer, records, shop } from './shop'

export async function upload(file: string | object[], options = {}) {
  const form = new FormData()
  const columns = typeof file === 'string' ? [] : [...new Set(file.flatMap(Object.keys))]
  const text = typeof file === 'string' ? file : stringify(file, { header: true, columns })
  form.set('file', new File([text], 'bookings.csv'))
  for (const [name, value] of Object.entries(options)) form.set(name, String(value))
  const headers = { Authorization: `JWT ${shop.staffToken}` }
  const response = await answer('POST', '/api/bookings/import', form, headers)
  return { status: response.status, ...(await response.json()) }
}

/** A tour of its own with one departure on `START`, seen from 120 days before. */
export async function tourToImport(fields = {}) {
  goTo(120)
  const data = { title: unique('Tour'), _status: 'published' } as const
  const tour = await shop.payload.create({ collection: 'tours', data })
  const departure = await datedDeparture({ tour: tour.id, ...fields })
  return {
    tour,
    departure,
    bookings: () => records('bookings', { departure }),
    row: (cells = {}) => ({
      ...{ Name: unique('Ana'), Email: uniqueEmail(), Tour: tour.title, 'Start date': START },
      ...{ Travellers: 2, Price: 1900, Paid: 600, 'Paid on': '2026-03-14', ...cells },
    }),
  }
}
