'use client'
import { usePathname } from 'next/navigation'
import { useEffect } from 'react'
import {
  endCheckout,
  rememberCode,
  savedCheckout,
} from '@/features/sales/bookings/components/saved-checkout'
import { api } from '@/lib/base/api-client'

/** Cached pages are rendered without their query, so only the browser sees it. */
function rememberCodeInLink() {
  const code = new URLSearchParams(location.search).get('code')
  if (code) rememberCode(code)
}

/** A payer may have left before the confirmation page, which would have ended the checkout. */
async function endIfOver() {
  const path = savedCheckout()?.confirmationPath
  if (!path) return
  const { search } = new URL(path, location.href)
  const { isOver } = await api<{ isOver: boolean }>(`/api/checkout/state${search}`)
  if (!isOver || savedCheckout()?.confirmationPath !== path) return
  endCheckout()
  rememberCodeInLink()
}

/** On every page: keeps the code that a link carries, and forgets a checkout that is over. */
export function CheckoutMemory() {
  const path = usePathname()
  useEffect(() => {
    rememberCodeInLink()
    // After a failure the next page asks again.
    const check = () => void endIfOver().catch(() => undefined)
    const checkIfCached = ({ persisted }: PageTransitionEvent) => persisted && check()
    check()
    addEventListener('pageshow', checkIfCached)
    return () => removeEventListener('pageshow', checkIfCached)
  }, [path])
  return null
}
