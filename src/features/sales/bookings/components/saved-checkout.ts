import { useMemo, useSyncExternalStore } from 'react'
import type { Offer } from '@/features/catalog/departures/offer'

export type Details = {
  departureId: string
  name: string
  email: string
  phone: string
  groupSize: number
  singleRooms: number
  specialRequests: string
  advertisingConsent: boolean
}

/** A checkout that this tab has begun. It survives a reload, and ends with the tab. */
type SavedCheckout = Details & {
  checkoutKey: string
  /** A booking from a waiting-list offer is reached through the offer alone. */
  offerToken?: string
  held?: { seats: number; until: string }
}

const NAME = 'checkout'
const listeners = new Set<() => void>()
// The fallback for browsers that block sessionStorage.
let inMemory: string | null = null

function read() {
  try {
    return sessionStorage.getItem(NAME) ?? inMemory
  } catch {
    return inMemory
  }
}

export function saveCheckout(checkout: SavedCheckout | undefined) {
  inMemory = checkout ? JSON.stringify(checkout) : null
  try {
    if (inMemory) sessionStorage.setItem(NAME, inMemory)
    else sessionStorage.removeItem(NAME)
  } catch {
    // The copy in memory serves until the page is left.
  }
  listeners.forEach((listener) => listener())
}

/** Does what `saveCheckout(undefined)` does, for a page whose own scripts have not run yet. */
export const END_CHECKOUT_SCRIPT = `try{sessionStorage.removeItem('${NAME}')}catch{}`

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function parse(json: string): SavedCheckout {
  const { held, ...saved } = JSON.parse(json) as SavedCheckout
  return held && new Date(held.until) > new Date() ? { ...saved, held } : saved
}

export const seatsHeld = (saved: SavedCheckout | undefined, { id }: Offer) =>
  (saved?.departureId === id && saved.held?.seats) || 0

export function useSavedCheckout(): SavedCheckout | undefined {
  const json = useSyncExternalStore(subscribe, read, () => null)
  return useMemo(() => (json ? parse(json) : undefined), [json])
}

/** The open departures, and the one that may be full only because this visitor holds its last seats. */
export function useBookableOffers(offers: Offer[]): [Offer, ...Offer[]] | undefined {
  const saved = useSavedCheckout()
  const [first, ...rest] = offers.filter(
    (offer) => offer.status === 'open' || seatsHeld(saved, offer),
  )
  return first && [first, ...rest]
}
