import { useMemo, useSyncExternalStore } from 'react'
import type { Offer } from '@/features/departures/offer'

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
export type SavedCheckout = Details & { checkoutKey: string; heldSeats: number }

const NAME = 'checkout'
const listeners = new Set<() => void>()
// Stands in where the browser forbids storage.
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

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function useSavedCheckout(): SavedCheckout | undefined {
  const json = useSyncExternalStore(subscribe, read, () => null)
  return useMemo(() => (json ? (JSON.parse(json) as SavedCheckout) : undefined), [json])
}

/** The open departures, and the one that may be full only because this visitor holds its last seats. */
export function useBookableOffers(offers: Offer[]): [Offer, ...Offer[]] | undefined {
  const saved = useSavedCheckout()
  const [first, ...rest] = offers.filter(
    ({ id, status }) => status === 'open' || (saved?.heldSeats && saved.departureId === id),
  )
  return first && [first, ...rest]
}
