'use client'
import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import {
  END_CHECKOUT_SCRIPT,
  saveCheckout,
} from '@/features/sales/bookings/components/saved-checkout'
import { toast } from '@/ui/toast'

type Props = { waiting: boolean; finished: boolean; paid: boolean }

/** Looks again while the outcome is open, and ends this tab's checkout once it is not. */
export function OutcomeEffects({ waiting, finished, paid }: Props) {
  const { refresh } = useRouter()
  const [cameFinished] = useState(finished)

  useEffect(() => {
    if (!waiting) return
    let timer: ReturnType<typeof setTimeout>
    const lookIn = (ms: number) => {
      timer = setTimeout(() => {
        if (navigator.onLine) refresh()
        lookIn(Math.min(ms * 1.2, 30_000))
      }, ms)
    }
    lookIn(2000)
    return () => clearTimeout(timer)
  }, [waiting, refresh])

  useEffect(() => {
    if (finished) saveCheckout(undefined)
    if (paid)
      toast({
        title: 'Payment Successful',
        description: 'Thank you for your booking! You will receive a confirmation email shortly.',
      })
  }, [finished, paid])

  // A payer can read the outcome and leave before any effect has run.
  return cameFinished && <script dangerouslySetInnerHTML={{ __html: END_CHECKOUT_SCRIPT }} />
}
