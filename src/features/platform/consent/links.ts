import type { Payload } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { DAY_MS, now } from '@/lib/base/clock'
import { plainEmail } from '@/lib/base/email-address'
import { seal, unseal } from '@/lib/base/seal'

const VALID_MS = 30 * DAY_MS

/** What a confirmation link confirms: only what was asked for when it was made. */
export type OptIn = {
  email: string
  newsletter: boolean
  advertising: boolean
  /** The id of the download that confirming gives. */
  download?: string | null
}

export const confirmationLink = (payload: Payload, optIn: OptIn) =>
  siteLink(
    `/newsletter/confirm?token=${seal(payload, 'confirm', { ...optIn, madeAt: now().getTime() })}`,
  )

export function readConfirmation(payload: Payload, token: unknown) {
  const optIn = unseal<OptIn & { madeAt: number }>(payload, 'confirm', token)
  return optIn && now().getTime() - optIn.madeAt < VALID_MS
    ? { ...optIn, madeAt: new Date(optIn.madeAt) }
    : undefined
}

/** These never expire, and work even after the subscriber's record is gone. */
export function unsubscribeLinks(payload: Payload, email: string) {
  const token = seal(payload, 'unsubscribe', email)
  return {
    page: siteLink(`/unsubscribe?token=${token}`),
    oneClick: siteLink(`/api/unsubscribe?token=${token}`),
  }
}

/** The token in a preview or a test mail, whose link must not unsubscribe anyone. */
export const TEST_TOKEN = 'test'

export const readUnsubscribe = (payload: Payload, token: unknown) =>
  // A token in an old mail may hold an address that has not been normalised.
  plainEmail(unseal<string>(payload, 'unsubscribe', token) ?? '')

/** For a mail that answers a form on which the advertising box was ticked. */
export const advertisingLinks = (payload: Payload, email: string) => ({
  confirm: confirmationLink(payload, { email, newsletter: false, advertising: true }),
  withdraw: unsubscribeLinks(payload, email).page,
})
