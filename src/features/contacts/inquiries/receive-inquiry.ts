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

const BY_ADDRESS: Limit = { name: 'inquiry-address', times: 30, minutes: 10 }
const BY_EMAIL: Limit = { name: 'inquiry-email', times: 10, minutes: 60 }
const NOTIFICATIONS: Limit = { name: 'inquiry-notifications', times: 500, minutes: 60 }
const REPEAT_WINDOW_MS = 10 * 60_000

/** A tour that cannot be found never costs us the message: it is stored as a general one. */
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

/** The same words sent again within the window get the first of these, or had the second. */
function fingerprints(req: PayloadRequest, input: InquiryInput) {
  const window = Math.floor(now().getTime() / REPEAT_WINDOW_MS)
  const within = (at: number) => keyedHash(req.payload, 'inquiry', JSON.stringify([at, input]))
  return [within(window), within(window - 1)] as const
}

/** Stores a visitor's message, once however often it is sent. */
export async function receiveInquiry(req: PayloadRequest, input: InquiryInput): Promise<void> {
  const { payload } = req
  const { name, email, phone, subject, source, tourInterest } = input
  const message = subject ? `Subject: ${subject}\n\n${input.message}` : input.message
  const prints = fingerprints(req, input)
  const isStored = async () => {
    const where = { fingerprint: { in: prints } }
    return (await payload.db.count({ collection: 'inquiries', where, req })).totalDocs > 0
  }

  if (await isStored()) return
  await enforceLimitByAddress(req, BY_ADDRESS)
  await enforceLimit(payload, BY_EMAIL, email)
  const [tour, address, origin] = await Promise.all([
    findTour(req, input),
    quickStatus(email),
    originOfVisit(req),
  ])
  // Past this, a flood of spam would bury the staff's inbox. The inquiries are still stored.
  const notify = !(await secondsToWait(payload, NOTIFICATIONS, 'staff'))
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
        fingerprint: prints[0],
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
