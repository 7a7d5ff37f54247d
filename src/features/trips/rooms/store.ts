import type { CollectionAfterDeleteHook, PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

/** A raw write, because Payload would put the deletion of each bed in the audit log. */
export async function deleteRooms(req: PayloadRequest, departure: string, numbers: number[]) {
  await modelOf(req.payload, 'beds').deleteMany(
    { departure, room: { $in: numbers } },
    await inSession(req),
  )
}

export async function deleteBedsOf(req: PayloadRequest, departure: string, travellers: string[]) {
  await modelOf(req.payload, 'beds').deleteMany(
    { departure, traveller: { $in: travellers } },
    await inSession(req),
  )
}

export const dropBeds: CollectionAfterDeleteHook = async ({ id, req }) => {
  await modelOf(req.payload, 'beds').deleteMany({ departure: String(id) }, await inSession(req))
}
