import type { Payload, PayloadRequest } from 'payload'
import { findEntries, peopleAmong } from '@/features/office/people/search'
import { staff } from '@/lib/cms/access'
import { contentResults } from './content'
import { details, group } from './results'
import { bookingResults, bookingsByReference, invoiceResults } from './sales'

const ON_A_BOOKING = ['bookings', 'travellers', 'formerHolders']

async function clientGroups(payload: Payload, query: string) {
  const [entries, byReference] = await Promise.all([
    findEntries(payload, query),
    bookingsByReference(payload, query),
  ])
  const theirs = entries.filter(({ source }) => ON_A_BOOKING.includes(source))
  const [bookings, invoices] = await Promise.all([
    bookingResults(payload, [...byReference, ...theirs.map(({ record }) => record)]),
    invoiceResults(payload, query, byReference),
  ])
  const people = peopleAmong(entries).map(({ id, name, email, phone, roles }) => ({
    title: name || email,
    detail: details(name && email, phone, roles.join(', ')),
    href: `/admin/people/${id}`,
  }))
  const groups = [group('People', people), group('Bookings', bookings)]
  return [...(byReference.length ? groups.reverse() : groups), group('Invoices', invoices)]
}

/** What the user's role may see, in groups. Enter opens the first result. */
export async function search(req: PayloadRequest, query: string) {
  const { payload } = req
  const [clients, tours, pages] = await Promise.all([
    staff({ req }) ? clientGroups(payload, query) : [],
    contentResults(payload, query, 'tours'),
    contentResults(payload, query, 'pages', 'articles', 'legal-pages'),
  ])
  const groups = [...clients, group('Tours', tours), group('Pages', pages)]
  return { groups: groups.filter(({ results }) => results.length) }
}
