import type { PayloadRequest } from 'payload'
import { filesById, listed, type ListedFile } from '@/features/platform/files/read-file'
import { entriesOf } from '@/features/sales/ledger/entries'
import { entryKinds, formatAmount, paymentMethods } from '@/features/sales/ledger/labels'
import { formerHoldersOf, formerPayerOf } from '@/features/sales/ledger/payers'
import { copiesWhere } from '@/features/trips/messages/copies'
import { mailStates, statesOf } from '@/features/trips/messages/list-messages'
import { fileIdsOf, textOf, withName } from '@/features/trips/messages/rules'
import { quotesWhere } from '@/features/trips/quotes/queries'
import { hasRole } from '@/lib/cms/access'
import type { Booking } from '@/payload-types'
import { toVisitors } from './mail'
import { notesOn } from './notes'

export type Event = {
  id: string
  at: string
  kind: 'change' | 'payment' | 'mail' | 'message' | 'note'
  title: string
  details: (string | false | null | undefined)[]
  href?: string
  /** For a message from staff, or a note. */
  text?: { body: string; files: ListedFile[] }
}

/**
 * The audit log is the owner's, so staff see only these actions, and not who took them. A payment
 * comes from the ledger instead.
 */
const CHANGES: Record<string, string> = {
  amend: 'Changed',
  cancel: 'Cancelled',
  confirm: 'Confirmed by staff',
  'copy-link': 'Private link copied',
  'dismiss-request': 'Request to cancel dismissed',
  'hand-over': 'Handed over',
  invoice: 'Invoiced',
  move: 'Moved',
  refund: 'Refund decided',
  'revoke-link': 'Private link revoked',
}

async function howItBegan(req: PayloadRequest, { id, isImported, enteredBy }: Booking) {
  if (isImported) return 'Imported'
  if ((await quotesWhere(req, { booking: { equals: id } })).length) return 'Started from a quote'
  return enteredBy ? 'Entered by staff' : 'Checkout started'
}

async function milestones(req: PayloadRequest, booking: Booking): Promise<Event[]> {
  const { createdAt, confirmedAt, cancellationRequest } = booking
  const moments = {
    [await howItBegan(req, booking)]: createdAt,
    Confirmed: confirmedAt,
    'Asked to cancel': cancellationRequest?.at,
  }
  return Object.entries(moments).flatMap(([title, at]) =>
    at ? { id: title, at, kind: 'change', title, details: [] } : [],
  )
}

async function changes(req: PayloadRequest, { id, reference }: Booking) {
  const { docs } = await req.payload.find({
    collection: 'audit-log',
    where: { record: { equals: id }, action: { in: Object.keys(CHANGES) } },
    sort: 'id',
    pagination: false,
    req,
  })
  return docs.map(({ id, createdAt, action, summary, actor }): Event => {
    const isDrop = action === 'cancel' && summary.startsWith('One traveller')
    const title = isDrop ? 'One traveller cancelled' : (CHANGES[action] ?? action)
    const what = !isDrop && summary.replace(`Booking ${reference}`, '').replace(/^:? /, '')
    const by = hasRole(req.user, 'owner') && actor !== 'system' && `by ${actor}`
    const details = [what !== title.toLowerCase() && what, by]
    return { id, at: createdAt, kind: 'change', title, details }
  })
}

const payments = async (req: PayloadRequest, booking: Booking) =>
  (await entriesOf(req, booking.id)).map((entry): Event => ({
    id: entry.id,
    at: entry.paidAt,
    kind: 'payment',
    title: `${entryKinds[entry.kind]}: ${formatAmount(entry)}`,
    details: [paymentMethods[entry.provider], formerPayerOf(booking, entry)?.name],
    href: `/admin/collections/payments/${entry.id}`,
  }))

async function mailAndMessages(req: PayloadRequest, booking: Booking) {
  const copies = await copiesWhere(req, {
    booking: { equals: booking.id },
    status: { not_equals: 'scheduled' },
  })
  const states = await statesOf(req, copies)
  const events: Event[] = []
  for (const copy of copies.filter(({ body }) => body)) {
    const former = formerPayerOf(booking, copy)
    const { subject, body } = withName(textOf(copy), (former ?? booking).name)
    events.push({
      id: copy.id,
      at: copy.closedAt ?? copy.createdAt,
      kind: 'message',
      title: subject,
      details: [states.get(copy.id), former && `for ${former.name}`],
      href: copy.mail ? `/admin/collections/messages/${copy.mail}` : undefined,
      text: { body, files: (await filesById(req, fileIdsOf(copy))).map(listed) },
    })
  }

  // Mail to an earlier holder or to a traveller is filed under their own id.
  const people = [booking, ...formerHoldersOf(booking), ...(booking.travellers ?? [])]
  const { docs } = await req.payload.find({
    collection: 'messages',
    where: { and: [toVisitors, { cause: { in: people.flatMap(({ id }) => id ?? []) } }] },
    select: { subject: true, status: true, createdAt: true, to: true },
    sort: 'id',
    pagination: false,
    req,
  })
  for (const { id, subject, status, createdAt, to } of docs)
    if (!copies.some(({ mail, body }) => body && mail === id))
      events.push({
        id,
        at: createdAt,
        kind: 'mail',
        title: subject,
        details: [mailStates[status], to !== booking.email && `to ${to}`],
        href: `/admin/collections/messages/${id}`,
      })
  return events
}

const notes = async (req: PayloadRequest, booking: Booking) =>
  (await notesOn(req, booking)).map(({ id, writtenAt, author, text, former }): Event => ({
    id,
    at: writtenAt,
    kind: 'note',
    title: `Note by ${author}`,
    details: [former && `about ${former.name}`],
    text: { body: text, files: [] },
  }))

/** A booking's history for staff, newest first. */
export async function timelineOf(req: PayloadRequest, booking: Booking) {
  const events = [
    ...(await milestones(req, booking)),
    ...(await payments(req, booking)),
    ...(await changes(req, booking)),
    ...(await mailAndMessages(req, booking)),
    ...(await notes(req, booking)),
  ]
  return events.sort((a, b) => a.at.localeCompare(b.at)).reverse()
}
