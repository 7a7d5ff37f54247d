import { useElements, useStripe } from '@stripe/react-stripe-js'
import type { StripeError } from '@stripe/stripe-js'
import { useRef, useState } from 'react'

export type ConfirmOptions = {
  returnUrl: string
  /** Called just before the payment is confirmed. Return `false` to stop it. */
  beforePay: () => Promise<boolean>
  onDeclined: (message: string) => void
}

const FAILED = 'The payment could not be completed. Please try again.'

/**
 * Whether the payment was already made, in another tab or by an attempt whose response was lost.
 */
export const isUnderWay = (error: StripeError) =>
  ['succeeded', 'processing'].includes(error.payment_intent?.status ?? '')

/**
 * `confirm` calls `onStopped` only if it stops before asking Stripe to pay. After that point Stripe
 * closes a wallet's payment sheet itself, and throws if we close it too.
 */
export function useConfirm({ returnUrl, beforePay, onDeclined }: ConfirmOptions) {
  const stripe = useStripe()
  const elements = useElements()
  const [busy, setBusy] = useState(false)
  // State alone would let a second click through before the next render.
  const running = useRef(false)

  /** Returns true if the browser is being redirected to the return URL. */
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
    // Stripe's form shows validation errors beside its own fields.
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
