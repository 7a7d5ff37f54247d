import type { CollectionSlug, DataFromCollectionSlug, PayloadRequest, Where } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { idsOf } from '@/features/platform/addresses/find-person'
import { writtenAboutWhere } from '@/features/platform/addresses/written-about'
import { mailOf } from '@/features/platform/mail/personal-data'
import { toVisitors } from '@/features/office/timeline/mail'
import { notesOn } from '@/features/office/timeline/notes'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { formerHoldersOf, formerPayerOf } from '@/features/sales/ledger/payers'
import { sharePayerOf } from '@/features/sales/ledger/shares'
import { listMessages } from '@/features/trips/messages/list-messages'
import { messagesWhere } from '@/features/trips/messages/queries'
import { recipientKey } from '@/features/trips/messages/rules'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Payment, PaymentAttempt } from '@/payload-types'
import type { Identity } from './identify'

const MAIL_SHOWN = 50

/** Newest first, and only what the user's role may read. */
async function readable<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  ...conditions: Where[]
) {
  const options = { sort: '-createdAt', depth: 0, pagination: false, overrideAccess: false, req }
  const { docs } = await req.payload.find({ collection, where: { and: conditions }, ...options })
  return docs as DataFromCollectionSlug<Slug>[]
}

const isAmong =
  ({ id, person }: Identity) =>
  (named: { id?: string | null; email?: string | null }) =>
    named.id === id || person.addresses.includes(named.email ?? '')

function partIn(booking: Booking, identity: Identity) {
  const isTheirs = isAmong(identity)
  const travels = booking.travellers?.filter(isTheirs) ?? []
  if (isTheirs(booking) || travels.some(({ isBooker }) => isBooker)) return 'holder' as const
  return travels.length ? ('traveller' as const) : ('former holder' as const)
}

async function tripsOf(req: PayloadRequest, identity: Identity, theirs: Where) {
  const { id, person } = identity
  const named = ['formerHolders', 'travellers'].flatMap((list) => [
    { [`${list}.email`]: { in: person.addresses } },
    { [`${list}.id`]: { equals: id } },
  ])
  const trips = []
  const where = { or: [theirs, ...named] }
  for (const booking of await readable(req, 'bookings', where, countedWhere('bookings'))) {
    const trip = await describeDeparture(req, idOf(booking.departure))
    trips.push({ booking, trip, part: partIn(booking, identity) })
  }
  return trips.sort((a, b) => b.trip.startDate.localeCompare(a.trip.startDate))
}

type Trips = Awaited<ReturnType<typeof tripsOf>>

/** The payments through a traveller's own link, on these bookings or by this person. */
async function sharesAround(req: PayloadRequest, { id, person }: Identity, bookings: string[]) {
  const theirs: Where[] = [{ payer: { equals: id } }, { email: { in: person.addresses } }]
  const where = { payer: { exists: true }, or: [{ booking: { in: bookings } }, ...theirs] }
  const options = { depth: 0, pagination: false, req }
  return (await req.payload.find({ collection: 'payment-attempts', where, ...options })).docs
}

/** Undefined if it was the present holder. */
function payerOf(booking: Booking, entry: Payment, shares: PaymentAttempt[]) {
  const former = formerPayerOf(booking, entry)
  const attempt = shares.find(({ id }) => id === idOf(entry.attempt))
  const traveller = attempt && sharePayerOf(booking, attempt)
  if (!traveller) return former
  const row = booking.travellers?.find(({ id }) => id === traveller.id)
  const isBooker = row
    ? row.isBooker
    : !traveller.email && traveller.name === (former ?? booking).name
  return isBooker ? former : traveller
}

/** What they paid or got back themselves, also on a booking that they have handed over or left. */
async function paymentsOf(req: PayloadRequest, identity: Identity, trips: Trips) {
  const own = trips.map(({ booking }) => booking.id)
  const shares = await sharesAround(req, identity, own)
  const ids = [...own, ...shares.map(({ booking }) => idOf(booking))]
  const bookings = await readable(req, 'bookings', { id: { in: ids } }, countedWhere('bookings'))
  const entries = await readable(req, 'payments', { booking: { in: ids } })
  return bookings
    .flatMap((booking) =>
      entries
        .filter((entry) => {
          if (entry.booking !== booking.id) return false
          const payer = payerOf(booking, entry, shares)
          return payer ? isAmong(identity)(payer) : partIn(booking, identity) === 'holder'
        })
        .map((entry) => ({ entry, reference: booking.reference })),
    )
    .sort((a, b) => b.entry.paidAt.localeCompare(a.entry.paidAt))
}

async function mailTo(req: PayloadRequest, { person }: Identity) {
  const ofOthers = { cause: { not_in: idsOf(person.others) } }
  const { docs, totalDocs } = await req.payload.find({
    collection: 'messages',
    where: { and: [mailOf(person), toVisitors, ofOthers] },
    select: { subject: true, status: true, createdAt: true },
    sort: '-createdAt',
    limit: MAIL_SHOWN,
    overrideAccess: false,
    req,
  })
  return { newest: docs, total: totalDocs }
}

/** Those that are scheduled, and those without a booking that did not go: no timeline has them. */
async function unmailedTo(req: PayloadRequest, { person }: Identity, held: Booking[]) {
  const copies = await readable(
    req,
    'message-copies',
    { mail: { exists: false } },
    {
      or: [
        writtenAboutWhere(person),
        { recipient: { in: held.map(recipientKey) }, status: { equals: 'scheduled' } },
      ],
    },
  )
  const ids = copies.map(({ message }) => idOf(message))
  return listMessages(req, await messagesWhere(req, { id: { in: ids } }))
}

async function notesOnHolder(req: PayloadRequest, held: Booking[]) {
  const notes = []
  for (const booking of held)
    for (const { text, former } of await notesOn(req, booking))
      if (!former) notes.push({ text, booking })
  return notes
}

/** Everything on a person's page. */
export async function aboutPerson(req: PayloadRequest, identity: Identity) {
  const { id, person } = identity
  const theirs: Where = { id: { in: [id, ...idsOf(person.records)] } }
  const trips = await tripsOf(req, identity, theirs)
  const held = trips.filter(({ part }) => part === 'holder').map(({ booking }) => booking)
  const bookedFrom = { id: { in: held.flatMap(({ inquiry }) => idOf(inquiry) ?? []) } }
  // An inquiry that was taken by phone has no address, and is known only by its booking.
  const theirInquiries = { or: [theirs, { ...bookedFrom, email: { exists: false } }] }
  const inquiries = await readable(req, 'inquiries', theirInquiries, countedWhere('inquiries'))
  const subscribers = await readable(req, 'subscribers', theirs, countedWhere('subscribers'))
  const waiting = await readable(req, 'waiting-list', theirs, countedWhere('waiting-list'))
  const formerRows = trips
    .flatMap(({ booking }) => formerHoldersOf(booking))
    .filter(isAmong(identity))
  const contacts = [...held, ...formerRows, ...inquiries, ...waiting]
  const placed = [...held, ...inquiries, ...subscribers].find(({ country }) => country)
  return {
    name: [...held, identity, ...contacts, ...subscribers].find(({ name }) => name)?.name,
    phones: [...new Set(contacts.flatMap(({ phone }) => phone || []))],
    place: [placed?.city, placed?.country].filter(Boolean).join(', '),
    since: [...held, ...inquiries, ...waiting, ...subscribers]
      .map((each) => each.createdAt)
      .sort()[0],
    ...{ trips, held, inquiries, subscribers },
    waiting: await Promise.all(
      waiting.map(async (party) => ({
        party,
        trip: await describeDeparture(req, idOf(party.departure)),
      })),
    ),
    payments: await paymentsOf(req, identity, trips),
    quotes: await readable(
      req,
      'quotes',
      { or: [{ email: { in: person.addresses } }, { inquiry: { in: idsOf(inquiries) } }] },
      countedWhere('quotes'),
    ),
    reviews: await readable(req, 'reviews', {
      booking: { in: idsOf(held) },
      status: { exists: true },
    }),
    consents: await readable(req, 'consents', { email: { in: person.addresses } }),
    notes: await readable(req, 'person-notes', writtenAboutWhere(person)),
    timelineNotes: await notesOnHolder(req, held),
    mail: await mailTo(req, identity),
    unmailed: await unmailedTo(req, identity, held),
  }
}

export type About = Awaited<ReturnType<typeof aboutPerson>>
