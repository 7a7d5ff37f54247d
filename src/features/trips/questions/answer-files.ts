import type { PayloadRequest } from 'payload'
import { claimFiles } from '@/features/platform/files/claim-files'
import { downloadFile } from '@/features/platform/files/read-file'
import { readFileUpload, storeFile } from '@/features/platform/files/store-file'
import { answerTo } from '@/features/sales/bookings/answers'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { parseInput } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import {
  openAnswers,
  questionsChanged,
  saveOnTraveller,
  travellerOn,
  withAnswers,
  type Whose,
} from './answerer'
import { fileSchema } from './schema'

async function openFileQuestion(req: PayloadRequest, booking: Booking, whose: Whose, key: string) {
  const open = await openAnswers(req, booking, whose)
  const question = open.questions.find(({ name, input }) => name === key && input === 'file')
  if (!question) throw questionsChanged()
  return { ...open, question }
}

/** Takes a multipart request. A traveller that the caller names wins over one in the form. */
export async function uploadAnswer(req: PayloadRequest, given: Whose) {
  const { upload, fields } = await readFileUpload(req)
  const { question: key, travellerId } = parseInput(fileSchema, fields)
  const whose = { travellerId, ...given }
  // Checked before the file is stored, and again with the lock.
  await openFileQuestion(req, await findOrRefuse(req, 'bookings', whose.bookingId), whose, key)
  const file = await storeFile(req, upload)
  await withBooking(req, whose.bookingId, async (booking) => {
    const { traveller, answerer, question } = await openFileQuestion(req, booking, whose, key)
    await claimFiles(req, [file.id])
    const answers = withAnswers(answerer, [
      { question: key, label: question.label, value: file.name, file: file.id },
    ])
    if (traveller) await saveOnTraveller(req, booking, traveller, { answers })
    else await saveBooking(req, booking, { answers })
  })
  return { success: true, name: file.name }
}

/** The file that answers the `question` of the address. */
export function downloadAnswer(req: PayloadRequest, booking: Booking, travellerId: string | null) {
  const answerer = travellerId ? travellerOn(booking, travellerId) : booking
  return downloadFile(req, idOf(answerTo(answerer, req.searchParams.get('question') ?? '')?.file))
}
