import { createLocalReq, type CollectionSlug, type PayloadRequest } from 'payload'
import { noLongerSubscribed } from '@/features/contacts/subscribers/still-subscribed'
import type { MailKind } from '@/features/platform/mail/catalogue'
import type { SkipCheck } from '@/features/platform/mail/send-message'
import { waitedMs } from '@/features/platform/mail/retry-rules'
import { noLongerApplies } from '@/features/sales/reminders/send-reminders'
import { hasClosed } from '@/features/sales/waiting-list/confirm'
import { isOnOffer } from '@/features/sales/waiting-list/offers'
import { noLongerAsking } from '@/features/trips/reviews/request-reviews'
import { quoteOfLink } from '@/features/trips/quotes/links'
import { situationOf } from '@/features/trips/quotes/queries'
import { seatOfLink } from '@/features/trips/traveller-links/links'
import { DAY_MS, HOUR_MS, MINUTE_MS, msAgo, now } from '@/lib/base/clock'
import { isId } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { Message } from '@/payload-types'
import { whyStaleForBooking } from './booking-rules'

/**
 * The age at which a mail that is not about a booking becomes stale. A confirmation link works for
 * just as long.
 */
const MAX_AGE_MS = 30 * DAY_MS

const causeOf = <Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  { cause: id }: Message,
) =>
  isId(id) ? req.payload.findByID({ collection, id, depth: 0, disableErrors: true, req }) : null

const isOlderThan = (ms: number, { createdAt }: Message) => new Date(createdAt) < msAgo(ms)

const isLatest = async ({ payload }: PayloadRequest, { id, to, kind, cause }: Message) =>
  !(await modelOf(payload, 'messages').exists({
    ...{ to, kind, cause: cause ?? null },
    _id: { $gt: id },
  }))

async function isOnStaff({ payload }: PayloadRequest, { to }: Message) {
  const { notify } = await payload.findGlobal({ slug: 'mail-settings' })
  if (notify?.some(({ email }) => email === to)) return true
  return Boolean(await modelOf(payload, 'users').exists({ email: to }))
}

type Rule = (req: PayloadRequest, message: Message) => Promise<boolean> | boolean

/** For each kind of mail that is not about a booking, whether it still applies. */
const rules: Partial<Record<MailKind, Rule>> = {
  account: async (req, message) =>
    !isOlderThan(HOUR_MS, message) &&
    (await isLatest(req, message)) &&
    (await isOnStaff(req, message)),
  'traveller-link': async (req, { text }) =>
    (await seatOfLink(req, 'traveller', /\?token=([\w-]+)/.exec(text)?.[1]))?.booking.status ===
    'confirmed',
  'system-test': () => false,
  'announcement-test': () => false,
  'backup-failed': isOnStaff,
  'stray-payment': isOnStaff,
  announcement: async ({ payload }, { cause }) =>
    Boolean(
      await modelOf(payload, 'announcements').exists({ _id: cause, status: { $ne: 'stopped' } }),
    ),
  confirmation: async (req, message) => {
    const subscriber = await causeOf(req, 'subscribers', message)
    const isDone = new Date(subscriber?.confirmedAt ?? 0) > new Date(message.createdAt)
    return !isDone && isLatest(req, message)
  },
  download: async (req, message) => Boolean(await causeOf(req, 'downloads', message)),
  'inquiry-acknowledgement': async (req, message) =>
    (await causeOf(req, 'inquiries', message))?.status === 'new',
  quote: async (req, { text }) => {
    const quote = await quoteOfLink(req, /\/quote\?token=([\w-]+)/.exec(text)?.[1])
    return quote !== undefined && (await situationOf(req, quote)).state === 'sent'
  },
  'waiting-list-acknowledgement': async (req, message) => {
    const party = await causeOf(req, 'waiting-list', message)
    if (party?.email !== message.to || (await hasClosed(req, party))) return false
    return party.status === 'unconfirmed' || party.status === 'waiting'
  },
  'waiting-list-offer': async (req, message) => {
    const party = await causeOf(req, 'waiting-list', message)
    return party?.email === message.to && isOnOffer(party) && isLatest(req, message)
  },
}

/** The checks that apply to every mail, however recently it was queued. */
export const isUnwanted: SkipCheck = async (payload, message) =>
  (await noLongerSubscribed(payload, message)) ??
  (await noLongerAsking(payload, message)) ??
  noLongerApplies(payload, message)

/** Says why a mail that was written some time ago would now mislead or annoy, if so. */
export async function whyStale(req: PayloadRequest, message: Message) {
  const toStaff = Boolean(message.about)
  const rule = toStaff ? isOnStaff : rules[message.kind]
  const booking = !rule && (await causeOf(req, 'bookings', message))
  if (booking)
    return (await whyStaleForBooking(req, message, booking)) ?? isUnwanted(req.payload, message)
  // An offer has no age limit here, because it holds its seats until its mail is sent.
  const hasNoAgeLimit = message.kind === 'waiting-list-offer'
  if (!hasNoAgeLimit && isOlderThan(MAX_AGE_MS, message)) return 'It is more than 30 days old.'
  if (rule && !(await rule(req, message))) return 'It no longer applies.'
  return isUnwanted(req.payload, message)
}

/**
 * A mail that has waited only briefly cannot be stale: it was just written, or was resent by
 * someone who had read it.
 */
export const whySkip: SkipCheck = async (payload, message) =>
  waitedMs(message, now()) > 10 * MINUTE_MS
    ? whyStale(await createLocalReq({}, payload), message)
    : isUnwanted(payload, message)
