import { useMemo } from 'react'
import type { Offer } from '@/features/catalog/departures/offer'
import type { Billing } from '../billing'
import type { Plan } from '../quote'
import { tabStorage } from './tab-storage'

export type ChosenExtra = { id: string; count: number }

export type Details = {
  departureId: string
  name: string
  email: string
  phone: string
  groupSize: number
  singleRooms: number
  extras: ChosenExtra[]
  discountCode: string
  plan: Plan
  specialRequests: string
  billing: Billing | null
  advertisingConsent: boolean
}

/** A checkout that this tab has begun. */
export type SavedCheckout = Details & {
  checkoutKey: string
  /** A booking from a waiting-list offer is reached through the offer alone. */
  offerToken?: string
  /** Set once the server has made the booking. */
  confirmationPath?: string
  held?: { seats: number; extras: ChosenExtra[]; until: string }
}

const checkout = tabStorage('checkout')
const code = tabStorage('discount-code')

export const saveCheckout = (saved: SavedCheckout) => checkout.write(JSON.stringify(saved))

export function endCheckout() {
  checkout.write(null)
  code.write(null)
}

/** Does what `endCheckout` does, for a page whose own scripts have not run yet. */
export const END_CHECKOUT_SCRIPT = checkout.removeScript + code.removeScript

function parse(json: string | null): SavedCheckout | undefined {
  if (!json) return undefined
  const { held, ...saved } = JSON.parse(json) as SavedCheckout
  return held && new Date(held.until) > new Date() ? { ...saved, held } : saved
}

export const savedCheckout = () => parse(checkout.read())

export function useSavedCheckout() {
  const json = checkout.useText()
  return useMemo(() => parse(json), [json])
}

export const seatsHeld = (saved: SavedCheckout | undefined, { id }: Offer) =>
  (saved?.departureId === id && saved.held?.seats) || 0

/** A departure may be full only because this visitor holds its last seats. */
export const canBook = (saved: SavedCheckout | undefined, offer: Offer) =>
  offer.status === 'open' || seatsHeld(saved, offer) > 0

/** The discount code that the visitor typed, or that their link carried. */
export const rememberCode = (typed: string) => code.write(typed.trim().slice(0, 100) || null)

export const useRememberedCode = () => code.useText() ?? ''
