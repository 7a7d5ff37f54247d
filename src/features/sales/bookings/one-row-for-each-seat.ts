import type { CollectionBeforeChangeHook } from 'payload'
import { linesOf } from '@/features/sales/statement/lines'
import { invalidField } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import type { Booking } from '@/payload-types'
import { detailNames } from './traveller-details'
import { travellersOf } from './travellers'

/**
 * An edit can change the travellers' details, but not who has a seat. A row that a program sends
 * without an id of this booking stands for the seat at its place in the list.
 */
export const oneRowForEachSeat: CollectionBeforeChangeHook<Booking> = ({ data, originalDoc }) => {
  const isAction = data.revision !== undefined && data.revision !== originalDoc?.revision
  if (!originalDoc || isAction || !data.travellers || originalDoc.isErased) return data

  const sent = data.travellers
  const seated = travellersOf(originalDoc)
  const known = new Set([...seated, ...(originalDoc.travellers ?? [])].map(({ id }) => id))
  const onLines = new Set(linesOf(originalDoc).map(({ traveller }) => traveller))
  const hasLeft = (id?: string | null) => id && !known.has(id) && onLines.has(id)
  const rows = seated.map((traveller, index) => {
    const unknownHere = known.has(sent[index]?.id) ? undefined : sent[index]
    const row = sent.find(({ id }) => id === traveller.id) ?? unknownHere
    if (!row && (traveller.answers?.length || detailNames.some((name) => traveller[name])))
      throw invalidField('travellers', 'To take someone off the booking, use “Drop a traveller”.')
    return { row, ...traveller }
  })
  const others = sent.filter((each) => !rows.some(({ row }) => row === each))
  // Version 0.1.0 could store more rows than seats. Those stay until staff remove them.
  if (others.some(({ id }) => !known.has(id) || seated.some((each) => each.id === id)))
    throw invalidField(
      'travellers',
      `This booking is for ${count(seated.length, 'traveller')}. To book another seat, use “Add a traveller”.`,
    )
  // Their passport details would pass to whoever has the seat now.
  if (sent.some(({ id }) => hasLeft(id)))
    throw invalidField(
      'travellers',
      'Someone in this list has left the booking, so nothing was saved. Reload the page to see who travels now.',
    )
  // Payload keeps what no edit may change, but only in a row that it finds by its id.
  const travellers = rows.map(({ row, id, isBooker, email, answers, waiversSigned }) =>
    row?.id === id ? row : { ...row, id, isBooker, email, answers, waiversSigned },
  )
  return { ...data, travellers: [...travellers, ...others] }
}
