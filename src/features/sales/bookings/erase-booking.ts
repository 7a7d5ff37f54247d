import { Types } from 'mongoose'
import type { PayloadRequest, SanitizedConfig } from 'payload'
import { deleteMailAbout } from '@/features/platform/mail/store'
import { formerHoldersOf, type FormerHolder } from '@/features/sales/ledger/payers'
import { notesOf } from '@/features/sales/statement/lines'
import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields } from '@/lib/cms/erase'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { isId } from '@/lib/cms/relation'
import { untypedCollection } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'

/**
 * The collections whose records have a `booking`. They are exported, erased and expired with it,
 * unless the law has them kept for a time of their own.
 */
export const partsOfBookings = ({ collections }: SanitizedConfig) =>
  collections.filter(
    ({ flattenedFields, custom }) =>
      !custom?.outlivesErasure &&
      flattenedFields.some((field) => field.name === 'booking' && field.type === 'relationship'),
  )

const personalExcept = ({ payload }: PayloadRequest, ...names: string[]) =>
  personalFields(payload.collections.bookings.config).filter(
    ({ path }) => !names.includes(path.split('.')[0] ?? ''),
  )

/**
 * The ids of the ledger entries, attempts and refunds that are not an earlier holder's. An entry's
 * correction shares its provider's id, so those are listed too.
 */
export async function partsOfHolder(req: PayloadRequest, booking: Booking) {
  const earlier = new Set(formerHoldersOf(booking).flatMap(({ records }) => records ?? []))
  const options = { session: await sessionOf(req), projection: { providerId: 1 } }
  const ids = new Set<string>()
  for (const { slug } of partsOfBookings(req.payload.config)) {
    const filter = { booking: new Types.ObjectId(booking.id) }
    for await (const { _id, providerId } of untypedCollection(req.payload, slug).find(
      filter,
      options,
    ))
      for (const id of [String(_id), providerId]) if (id && !earlier.has(id)) ids.add(id)
  }
  return [...ids]
}

/** Before a hand-over. A personal field that is added later is cleared too, unless it is named here. */
export const clearHolder = (req: PayloadRequest, id: string) =>
  eraseFields(req, 'bookings', {
    where: { _id: new Types.ObjectId(id) },
    fields: personalExcept(req, 'formerHolders', 'lineNotes'),
  })

async function eraseParts(req: PayloadRequest, bookingId: string, filter: object) {
  const where = { booking: new Types.ObjectId(bookingId), ...filter }
  for (const part of partsOfBookings(req.payload.config))
    await eraseFields(req, part.slug, { where, fields: personalFields(part) })
}

const objectIds = (ids: string[]) => ids.filter(isId).map((id) => new Types.ObjectId(id))

/**
 * Removes all that is personal about the holder and their party. The reference and the amounts stay,
 * because the accounts need them. Earlier holders stay too, unless `everyone` is set.
 */
export async function eraseBooking(req: PayloadRequest, id: string, { everyone = false } = {}) {
  const booking = await findOrRefuse(req, 'bookings', id)
  const formers = formerHoldersOf(booking)
  const staying = everyone ? [] : formers
  await eraseFields(req, 'bookings', {
    where: { _id: new Types.ObjectId(id) },
    fields: personalExcept(req, ...(staying.length ? ['formerHolders'] : [])),
    alsoSet: { isErased: true, updatedAt: new Date() },
  })
  const theirs = objectIds(staying.flatMap(({ records }) => records ?? []))
  await eraseParts(req, id, { _id: { $nin: theirs } })
  const others = everyone ? [...formers, ...(booking.travellers ?? [])] : []
  await deleteMailAbout(req, [id, ...others.flatMap((each) => each.id ?? [])])
}

/** What staff typed on charges and discounts in an earlier holder's time, by the line's id. */
export function lineNotesOf(booking: Booking, { id }: FormerHolder) {
  const holderAt = (lineId: number) =>
    formerHoldersOf(booking).find(({ lineCount }) => lineId < (lineCount ?? 0))
  return Object.fromEntries(
    Object.entries(notesOf(booking)).filter(([lineId]) => holderAt(Number(lineId))?.id === id),
  )
}

async function eraseLineNotes(req: PayloadRequest, bookingId: string, former: FormerHolder) {
  const lineIds = Object.keys(lineNotesOf(await findOrRefuse(req, 'bookings', bookingId), former))
  await eraseFields(req, 'bookings', {
    where: { _id: new Types.ObjectId(bookingId) },
    fields: personalExcept(req)
      .filter(({ path }) => path === 'lineNotes')
      .flatMap((field) => lineIds.map((lineId) => ({ ...field, path: `lineNotes.${lineId}` }))),
  })
}

/** Their row stays, without a name, so that their payments do not pass to the present holder. */
export async function eraseFormerHolder(
  req: PayloadRequest,
  bookingId: string,
  former: FormerHolder,
) {
  await eraseRow(req, bookingId, 'formerHolders', former.id)
  await eraseLineNotes(req, bookingId, former)
  const records = former.records ?? []
  const ids = { $in: objectIds(records) }
  await eraseParts(req, bookingId, {
    $or: [{ _id: ids }, { attempt: ids }, { providerId: { $in: records } }],
  })
  await deleteMailAbout(req, [former.id])
}

/** Erases one person's row of a list: all of its personal fields, or `only` one. */
export async function eraseRow(
  req: PayloadRequest,
  bookingId: string,
  list: 'formerHolders' | 'travellers',
  rowId: string,
  only?: string,
) {
  const rows: { id?: string | null }[] =
    (await findOrRefuse(req, 'bookings', bookingId))[list] ?? []
  const index = rows.findIndex(({ id }) => id === rowId)
  const fields = personalExcept(req)
    .filter(({ path }) => (only ? path === `${list}.${only}` : path.startsWith(`${list}.`)))
    .map((field) => ({ ...field, path: field.path.replace('.', `.${index}.`) }))
  await eraseFields(req, 'bookings', {
    where: { _id: new Types.ObjectId(bookingId) },
    fields,
    alsoSet: { updatedAt: new Date() },
  })
}
