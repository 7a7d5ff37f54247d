import type { Details } from '@/features/sales/bookings/components/saved-checkout'
import { api, reasonFor } from '@/lib/base/api-client'
import { HONEYPOT } from '@/lib/base/honeypot'

export type CheckoutRequest = Details & {
  checkoutKey: string
  offerToken?: string
  honeypot?: string
}

/** Every step of a checkout sends the same body, and so reaches the same booking. */
export function callCheckout<T>(path: string, request: CheckoutRequest): Promise<T> {
  const { departureId, checkoutKey, offerToken, advertisingConsent, honeypot, ...order } = request
  const { extras, discountCode, plan, billing, ...customerInfo } = order
  return api<T>(path, {
    [HONEYPOT]: honeypot,
    departureId,
    checkoutKey,
    offerToken,
    advertisingConsent,
    customerInfo,
    extras,
    discountCode,
    plan,
    billing,
    acceptTerms: true,
  })
}

export const reasonOf = (error: unknown) =>
  reasonFor(error) || 'We could not reach the server. Please check your connection and try again.'

/** Builds a UUID by hand, because `crypto.randomUUID` exists only on HTTPS and localhost. */
export function newCheckoutKey(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(15))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-a$4-$5')
}
