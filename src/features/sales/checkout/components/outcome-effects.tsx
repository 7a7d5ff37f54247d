'use client'
import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import {
  END_CHECKOUT_SCRIPT,
  endCheckout,
} from '@/features/sales/bookings/components/saved-checkout'
import { toast } from '@/ui/toast'

type Props = { waiting: boolean; finished: boolean; paid: boolean }

/**
 * Refreshes the page while the outcome is pending, and clears this tab's checkout once it is final.
 */
export function OutcomeEffects({ waiting, finished, paid }: Props) {
  const { refresh } = useRouter()
  const [wasFinishedOnLoad] = useState(finished)

  useEffect(() => {
    if (!waiting) return
    let timer: ReturnType<typeof setTimeout>
    const refreshIn = (ms: number) => {
      timer = setTimeout(() => {
        if (navigator.onLine) refresh()
        refreshIn(Math.min(ms * 1.2, 30_000))
      }, ms)
    }
    refreshIn(2000)
    return () => clearTimeout(timer)
  }, [waiting, refresh])

  useEffect(() => {
    if (finished) endCheckout()
    if (paid)
      toast({
        title: 'Payment Successful',
        description: 'Thank you for your booking! You will receive a confirmation email shortly.',
        atBottom: true,
      })
  }, [finished, paid])

  // An inline script, because a payer can read the outcome and leave before any effect has run.
  return wasFinishedOnLoad && <script dangerouslySetInnerHTML={{ __html: END_CHECKOUT_SCRIPT }} />
}
