import type { PayloadRequest } from 'payload'
import { adClicks, visitRecords } from '@/features/analytics/personal-data'
import { subscription } from '@/features/contacts/subscribers/personal-data'
import { uploadedLists } from '@/features/marketing/audiences/personal-data'
import { notesOnPerson } from '@/features/office/people/notes'
import { forgetLinks } from '@/features/platform/addresses/deleted-records'
import {
  findPerson,
  recordsThatHadAddress,
  type Person,
  type PersonalDataByPerson,
} from '@/features/platform/addresses/find-person'
import type { FormerAddress } from '@/features/platform/addresses/former-addresses'
import { setAddresses } from '@/features/platform/addresses/store'
import { audit, type AuditCode } from '@/features/platform/audit/record'
import { consentRecords } from '@/features/platform/consent/personal-data'
import { withFiles } from '@/features/platform/files/export-files'
import { mailCopies } from '@/features/platform/mail/personal-data'
import { bookingsHandedOver, seatsReceived } from '@/features/sales/bookings/hand-over-data'
import { bookingRecords } from '@/features/sales/bookings/personal-data'
import { invoiceRecords } from '@/features/sales/invoices/personal-data'
import { lostBookingRecords } from '@/features/sales/payments/lost-bookings'
import { waitingListRecords } from '@/features/sales/waiting-list/personal-data'
import { reviewRecords } from '@/features/trips/reviews/personal-data'
import { privateTrips } from '@/features/trips/quotes/erase-trip'
import { quoteRecords } from '@/features/trips/quotes/personal-data'
import { messagesToAddress } from '@/features/trips/messages/personal-data'
import { ownBeds, ownPayments, ownSignatures } from '@/features/trips/traveller-links/personal-data'
import { now } from '@/lib/base/clock'
import { recordsIn, type PersonalData } from '@/lib/cms/personal-data'
import { inTransaction } from '@/lib/db/transaction'

function forAllAddresses({ find, erase, ...holder }: PersonalData): PersonalDataByPerson {
  const forEach =
    <T>(work: (req: PayloadRequest, email: string) => Promise<T[]>) =>
    async (req: PayloadRequest, { addresses }: Person) => {
      const results: T[] = []
      for (const email of addresses) results.push(...(await work(req, email)))
      return results
    }
  return { ...holder, find: forEach(find), erase: forEach(erase) }
}

/** Every feature that stores anything about a visitor is listed here. A test finds any that is not. */
export const personalDataSources: Record<string, PersonalDataByPerson> = {
  // Consents come first, because the other records are needed to tell whom a consent belongs to.
  consents: consentRecords,
  // Before the bookings: erasing a quote cancels its unpaid booking, which can then be erased.
  quotes: forAllAddresses(quoteRecords),
  inquiries: forAllAddresses(recordsIn('inquiries', 'Inquiries')),
  reviews: forAllAddresses(reviewRecords),
  // Before the bookings, by which some are found.
  invoices: forAllAddresses(invoiceRecords),
  bookings: forAllAddresses(bookingRecords),
  bookingsHandedOver: forAllAddresses(bookingsHandedOver),
  // Before the seats, by which some are found.
  beds: forAllAddresses(ownBeds),
  signatures: forAllAddresses(ownSignatures),
  sharePayments: forAllAddresses(ownPayments),
  seatsReceived: forAllAddresses(seatsReceived),
  // After the quotes and the bookings, which keep a trip.
  privateTrips: forAllAddresses(privateTrips),
  lostBookings: forAllAddresses(lostBookingRecords),
  waitingList: forAllAddresses(waitingListRecords),
  subscribers: forAllAddresses(subscription),
  visits: visitRecords,
  adClicks,
  uploadedLists: forAllAddresses(uploadedLists),
  messagesFromStaff: messagesToAddress,
  notes: notesOnPerson,
  messages: mailCopies,
}

/** With `alone`, the person's other addresses are left out. */
export type Asked = { email: string; alone?: boolean }

async function findAllData(req: PayloadRequest, person: Person) {
  const held = []
  for (const [key, { label, find }] of Object.entries(personalDataSources))
    held.push({ key, label, records: await find(req, person) })
  return held
}

/**
 * Addresses that are linked to the person by an address change, but whose records may be someone
 * else's.
 */
async function relatedAddresses(req: PayloadRequest, { shared, others }: Person) {
  const related = new Set(others.flatMap(({ email }) => email || []))
  for (const { email } of shared.map(({ former }) => former))
    if ((await recordsThatHadAddress(req, email)).some((record) => record.email === email))
      related.add(email)
  return [...related]
}

export async function summarisePerson(req: PayloadRequest, { email, alone }: Asked) {
  const person = await findPerson(req, email, alone)
  const held = await findAllData(req, person)
  return {
    email,
    addresses: person.addresses,
    related: await relatedAddresses(req, person),
    held: held.map(({ label, records }) => ({ label, count: records.length })),
  }
}

export type Summary = Awaited<ReturnType<typeof summarisePerson>>

/** A record's former address may be someone else's, such as the person who passed a booking on. */
function withOwnAddressesOnly(record: { formerAddresses?: FormerAddress[] }, person: Person) {
  const own = record.formerAddresses?.filter(({ email }) => person.addresses.includes(email))
  return { ...record, formerAddresses: own }
}

export async function exportPerson(req: PayloadRequest, { email, alone }: Asked) {
  const person = await findPerson(req, email, alone)
  const held = await findAllData(req, person)
  await audit(req, { action: 'export', summary: 'All data about one person', person: email })
  return withFiles(req, {
    email,
    addresses: person.addresses,
    exportedAt: now().toISOString(),
    ...Object.fromEntries(
      held.map(({ key, records }) => [
        key,
        records.map((record) => withOwnAddressesOnly(record, person)),
      ]),
    ),
  })
}

async function removeFromFormerAddresses(req: PayloadRequest, { others, addresses }: Person) {
  for (const { slug, id, formerAddresses } of others)
    await setAddresses(req, slug, id, {
      formerAddresses: formerAddresses.filter(({ email }) => !addresses.includes(email)),
    })
}

/**
 * A restore uses these entries to repeat the erasure. An archive may hold a record under any of its
 * former addresses.
 */
async function auditErasure(req: PayloadRequest, person: Person, isComplete: boolean) {
  const [email, ...further] = person.addresses
  const note = (summary: string, about: { person?: string; record?: string; code?: AuditCode }) =>
    audit(req, { action: 'erase', summary, ...about })
  for (const record of new Set(person.shared.map(({ record }) => record.id)))
    await note('A record whose address had been changed', { record })
  for (const address of further)
    await note('The same person, under another address', {
      person: address,
      code: 'further-address-erased',
    })
  await note(
    isComplete ? 'All data about one person' : 'Data about one person, of which some has to wait',
    { person: email },
  )
}

/** Erases in one transaction. `waiting` says what could not be erased yet, and why. */
export const erasePerson = (req: PayloadRequest, { email, alone }: Asked) =>
  inTransaction(req, async () => {
    const person = await findPerson(req, email, alone)
    const related = await relatedAddresses(req, person)
    const waiting: string[] = []
    for (const { erase } of Object.values(personalDataSources))
      waiting.push(...(await erase(req, person)))
    await removeFromFormerAddresses(req, person)
    for (const address of person.addresses) await forgetLinks(req, address)
    await auditErasure(req, person, !waiting.length)
    return { addresses: person.addresses, related, waiting }
  })
