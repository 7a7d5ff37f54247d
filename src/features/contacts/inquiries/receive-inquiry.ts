import type { PayloadRequest } from 'payload'
import { originOfVisit } from '@/features/analytics/origin'
import { quickStatus } from '@/features/platform/address-check/stored-status'
import { noteConsent } from '@/features/platform/consent/advertising-consent'
import { now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { published } from '@/lib/cms/access'
import {
  enforceLimit,
  enforceLimitByAddress,
  secondsToWait,
  type Limit,
} from '@/lib/cms/rate-limit'
import { inTransaction } from '@/lib/db/transaction'
import { locate } from '@/providers/geo/locate'
import { acknowledgeInquiry, notifyOfInquiry } from './inquiry-mail'
import type { InquiryInput } from './schema'
import { inquirySources } from './sources'

const LIMIT_PER_IP: Limit = { name: 'inquiry-address', times: 30, minutes: 10 }
const LIMIT_PER_EMAIL: Limit = { name: 'inquiry-email', times: 10, minutes: 60 }
const NOTIFICATION_LIMIT: Limit = { name: 'inquiry-notifications', times: 500, minutes: 60 }
const REPEAT_WINDOW_MS = 10 * 60_000

/** If no tour matches, the message is still stored, as a general inquiry. */
async function findTour(req: PayloadRequest, { tour, tourInterest, source }: InquiryInput) {
  const { docs } = await req.payload.find({
    collection: 'tours',
    where: published,
    select: { title: true, slug: true, publishedSlugs: true, inquiry: true },
    pagination: false,
    req,
  })
  const named = (tour || tourInterest).toLowerCase()
  return (
    docs.find(({ id, slug, title }) => [id, slug, title.toLowerCase()].includes(named)) ??
    docs.find(({ publishedSlugs }) => publishedSlugs?.includes(named)) ??
    docs.find((each) => Object.values(inquirySources(each)).includes(source))
  )
}

/**
 * The input's hashes for the current time window and the previous one. A recent copy of the same
 * message was stored with one of them.
 */
function fingerprints(req: PayloadRequest, input: InquiryInput) {
  const window = Math.floor(now().getTime() / REPEAT_WINDOW_MS)
  const hashForWindow = (at: number) =>
    keyedHash(req.payload, 'inquiry', JSON.stringify([at, input]))
  return [hashForWindow(window), hashForWindow(window - 1)] as const
}

/** Stores a visitor's message. Sending the same message again does not store a second copy. */
export async function receiveInquiry(req: PayloadRequest, input: InquiryInput): Promise<void> {
  const { payload } = req
  const { name, email, phone, subject, source, tourInterest } = input
  const message = subject ? `Subject: ${subject}\n\n${input.message}` : input.message
  const hashes = fingerprints(req, input)
  const isStored = async () => {
    const where = { fingerprint: { in: hashes } }
    return (await payload.db.count({ collection: 'inquiries', where, req })).totalDocs > 0
  }

  if (await isStored()) return
  await enforceLimitByAddress(req, LIMIT_PER_IP)
  await enforceLimit(payload, LIMIT_PER_EMAIL, email)
  const [tour, address, origin] = await Promise.all([
    findTour(req, input),
    quickStatus(email),
    originOfVisit(req),
  ])
  // Over this limit staff are not notified, so that spam cannot flood their inbox. The inquiries
  // are still stored.
  const notify = !(await secondsToWait(payload, NOTIFICATION_LIMIT, 'staff'))
  await inTransaction(req, async () => {
    if (await isStored()) return
    const stored = await payload.create({
      collection: 'inquiries',
      data: {
        name,
        email,
        phone,
        message,
        source,
        tourInterest,
        ...address,
        ...locate(req.headers),
        origin,
        tour: tour?.id,
        status: 'new',
        fingerprint: hashes[0],
      },
      depth: 0,
      req,
    })
    const inquiry = { ...stored, email }
    const askForConsent =
      input.advertisingConsent && (await noteConsent(req, email, source || 'Inquiry'))
    if (notify) await notifyOfInquiry(req, inquiry, tour?.title)
    await acknowledgeInquiry(req, inquiry, askForConsent)
  })
}
