import { randomUUID } from 'node:crypto'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { findPerson, idsOf } from '@/features/platform/addresses/find-person'
import { writtenAbout } from '@/features/platform/addresses/written-about'
import { authorOf } from '@/features/trips/messages/write-message'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { deleteRecords } from '@/lib/cms/erase'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { operatorDay } from '@/lib/env/operator-day'
import { requireAsShown } from './identify'

export const notesOnPerson = writtenAbout('person-notes', 'Notes by staff')

type NewNote = { text: string; email: string; key: string }

export async function addNote(req: PayloadRequest, id: unknown, note: NewNote) {
  const { text } = note
  const { id: record, email } = await requireAsShown(req, id, note.email)
  const key = keyedHash(req.payload, 'request', `${record} ${note.key || randomUUID()} ${text}`)
  await inTransaction(req, async () => {
    const where = { key: { equals: key } }
    if ((await req.payload.count({ collection: 'person-notes', where, req })).totalDocs) return
    const data = { email, record, text, key, author: authorOf(req), writtenAt: now().toISOString() }
    await req.payload.create({ collection: 'person-notes', data, req })
  })
}

const KEPT_MS = 730 * DAY_MS

/** Deletes a note two years after it was written, or after the person's last tour if that is later. */
export async function deleteOldNotes(payload: Payload) {
  const cutoff = msAgo(KEPT_MS)
  const old = { writtenAt: { $lt: cutoff } }
  const addresses = await modelOf(payload, 'person-notes').distinct('email', old)
  if (!addresses.length) return
  const req = await createLocalReq({}, payload)
  const recent = await modelOf(payload, 'departures').distinct('_id', {
    endDate: { $gte: operatorDay(cutoff) },
  })
  for (const email of addresses) {
    const travels = await modelOf(payload, 'bookings').exists({
      $or: [
        { _id: { $in: idsOf((await findPerson(req, email)).records) } },
        { 'travellers.email': email },
      ],
      status: 'confirmed',
      departure: { $in: recent },
    })
    if (!travels) await deleteRecords(req, 'person-notes', { email, ...old })
  }
}
