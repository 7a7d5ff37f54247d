import type { PayloadRequest } from 'payload'
import { visitRecords } from '@/features/analytics/personal-data'
import { uploadedLists } from '@/features/audiences/personal-data'
import { audit } from '@/features/audit/record'
import { bookingRecords } from '@/features/bookings/personal-data'
import { consentRecords } from '@/features/consent/advertising-consent'
import { inquiryRecords } from '@/features/inquiries/personal-data'
import { mailCopies } from '@/features/mail/personal-data'
import { lostBookingRecords } from '@/features/payments/lost-bookings'
import { subscription } from '@/features/subscribers/personal-data'
import { waitingListRecords } from '@/features/waiting-list/personal-data'
import { now } from '@/lib/clock'
import type { PersonalData } from '@/lib/personal-data'
import { inTransaction } from '@/lib/transaction'

/** Every feature that stores anything about a visitor is listed here. */
const holders: Record<string, PersonalData> = {
  inquiries: inquiryRecords,
  bookings: bookingRecords,
  lostBookings: lostBookingRecords,
  waitingList: waitingListRecords,
  subscribers: subscription,
  consents: consentRecords,
  visits: visitRecords,
  uploadedLists,
  messages: mailCopies,
}

async function gather(req: PayloadRequest, email: string) {
  const held = []
  for (const [key, { label, find }] of Object.entries(holders))
    held.push({ key, label, records: await find(req, email) })
  return held
}

export type Holding = { label: string; count: number }

export const summarisePerson = async (req: PayloadRequest, email: string): Promise<Holding[]> =>
  (await gather(req, email)).map(({ label, records }) => ({ label, count: records.length }))

export async function exportPerson(req: PayloadRequest, email: string) {
  const held = await gather(req, email)
  await audit(req, { action: 'export', summary: 'All data about one person', person: email })
  return {
    email,
    exportedAt: now().toISOString(),
    ...Object.fromEntries(held.map(({ key, records }) => [key, records])),
  }
}

/** Erases all or nothing. `waiting` says what had to stay for now, and why. */
export const erasePerson = (req: PayloadRequest, email: string) =>
  inTransaction(req, async () => {
    const waiting: string[] = []
    for (const { erase } of Object.values(holders)) waiting.push(...(await erase(req, email)))
    const summary = waiting.length
      ? 'Data about one person, of which some has to wait'
      : 'All data about one person'
    await audit(req, { action: 'erase', summary, person: email })
    return { waiting }
  })
