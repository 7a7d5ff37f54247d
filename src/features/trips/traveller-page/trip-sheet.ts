import type { PayloadRequest } from 'payload'
import { richTextHtml } from '@/features/catalog/content/rich-text-html'
import { formatSize } from '@/features/platform/files/limits'
import { downloadFile } from '@/features/platform/files/read-file'
import type { TripDocument } from '@/features/trips/documents/queries'
import {
  goneResponse,
  sheetFile,
  sheetResponse,
  type Section,
  type Sheet,
} from '@/features/trips/offline/sheet'
import { markup } from '@/lib/base/html'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { itineraryOf } from './itinerary'
import { openOfflineLink } from './offline-link'
import { meetingSection, numbersSection, planSection, todayCards } from './sheet-parts'

type Listed = TripDocument & { address: string }

/** A link with `download` would bypass the service worker. The answer's headers make it a download. */
const documentsSection = (documents: Listed[]): Section | false =>
  documents.length > 0 && {
    id: 'documents',
    title: 'Documents',
    body: markup`${documents.map(
      ({ address, title, fileName, bytes }) =>
        markup`<a class="file" href="${address}"><b>${title}</b> <span class="small">${fileName.replace(/^.*\./, '').toUpperCase()} · ${formatSize(bytes)}</span></a>`,
    )}`,
  }

/** It has no money, no answers and no private link, because it is stored on the device. */
async function sheetOf(req: PayloadRequest, booking: Booking, documents: Listed[]): Promise<Sheet> {
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const { trip, days, guide } = await itineraryOf(req, booking)
  const sections = [
    await numbersSection(req, departure),
    meetingSection(departure),
    documentsSection(documents),
    planSection(days),
    guide
      ? {
          id: 'prepare',
          title: 'How to prepare',
          short: 'Prepare',
          body: markup`<div class="prose">${richTextHtml(guide)}</div>`,
        }
      : false,
  ] satisfies Sheet['sections']
  return { label: `Booking ${booking.reference}`, trip, today: todayCards(days), sections }
}

/** For a browser that stores no copy: one file to save, without the documents. */
export const itineraryFile = async (req: PayloadRequest, booking: Booking) =>
  sheetFile(req.payload, await sheetOf(req, booking, []))

const gone = (req: PayloadRequest) =>
  goneResponse(
    req.payload,
    'It ends a few days after the trip, or when the booking or its link changes. If you are still travelling with us, open the link in your latest mail.',
  )

export async function tripSheet(req: PayloadRequest, token: string) {
  const opened = await openOfflineLink(req, token)
  if (!opened) return gone(req)
  const documents = opened.documents.map((document) => ({
    ...document,
    address: `/offline/documents/${document.id}?token=${encodeURIComponent(token)}`,
  }))
  return sheetResponse(req.payload, await sheetOf(req, opened.booking, documents), {
    id: opened.copyId,
    files: documents.map(({ address }) => address),
  })
}

export async function tripDocument(req: PayloadRequest, token: string, { id }: { id?: string }) {
  const document = (await openOfflineLink(req, token))?.documents.find((each) => each.id === id)
  if (!document) return goneResponse(req.payload, 'This document is no longer there.')
  const response = await downloadFile(req, document.fileId)
  response.headers.set('Cache-Control', 'no-store')
  return response
}
