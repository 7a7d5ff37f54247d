import type { PayloadRequest } from 'payload'
import { downloadFile } from '@/features/platform/files/read-file'
import { Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'
import { messagesFor, type Reader } from './queries'

/** An attachment of one of the messages that this reader's page shows. */
export async function downloadAttachment(req: PayloadRequest, booking: Booking, reader: Reader) {
  const id = req.searchParams.get('id')
  const files = (await messagesFor(req, booking, reader)).flatMap(({ files }) => files)
  if (files.some((file) => file.id === id)) return downloadFile(req, id)
  throw new Refusal(404, 'Your messages have no such attachment.')
}
