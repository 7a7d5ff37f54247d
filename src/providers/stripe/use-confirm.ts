import { useElements, useStripe } from '@stripe/react-stripe-js'
import type { StripeError } from '@stripe/stripe-js'
import { useRef, useState } from 'react'

export type ConfirmOptions = {
  returnUrl: string
  /** Runs just before money would move. `false` stops the payment. */
  beforePay: () => Promise<boolean>
  onDeclined: (message: string) => void
}

const FAILED = 'The payment could not be completed. Please try again.'

/** Paid in another tab, or by a try whose answer was lost. */
export const isUnderWay = (error: StripeError) =>
  ['succeeded', 'processing'].includes(error.payment_intent?.status ?? '')

/**
 * `confirm` calls `onStopped` if it ends before Stripe is asked to pay. After that, Stripe closes a
 * wallet's sheet itself, and throws if we do too.
 */
export function useConfirm({ returnUrl, beforePay, onDeclined }: ConfirmOptions) {
  const stripe = useStripe()
  const elements = useElements()
  const [busy, setBusy] = useState(false)
  // State alone would let a second click through before the next render.
  const running = useRef(false)

  /** Answers whether the browser is on its way to the return address. */
  async function pay(onAsked: () => void) {
    if (!stripe || !elements) return false
    const return_url = new URL(returnUrl, location.href).href
    let { error } = await elements.submit()
    if (!error) {
      if (!(await beforePay())) return false
      onAsked()
      error = (await stripe.confirmPayment({ elements, confirmParams: { return_url } })).error
    }
    if (!error) return true
    if (isUnderWay(error)) {
      location.assign(return_url)
      return true
    }
    // The form shows these beside its own fields.
    if (error.type !== 'validation_error') onDeclined(error.message ?? FAILED)
    return false
  }

  async function confirm(onStopped?: () => void) {
    if (running.current) return
    running.current = true
    setBusy(true)
    let wasAsked = false
    const leaving = await pay(() => (wasAsked = true)).catch((error: unknown) => {
      console.error(error)
      onDeclined(FAILED)
      return false
    })
    running.current = leaving
    setBusy(leaving)
    if (!leaving && !wasAsked) onStopped?.()
  }

  return { busy, confirm }
}
