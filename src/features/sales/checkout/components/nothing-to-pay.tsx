import { useState } from 'react'
import { formatEuros } from '@/lib/base/money'
import type { Hold } from '../hold-answer'
import { callCheckout, reasonOf, type CheckoutRequest } from './checkout-calls'

type Props = {
  request: CheckoutRequest
  laterCents: number
  reasonNotToPay: () => Promise<string | undefined>
}

/** Takes the place of the ways to pay when nothing is due now. */
export function NothingToPay({ request, laterCents, reasonNotToPay }: Props) {
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState<string>()

  async function complete() {
    if (busy) return
    setBusy(true)
    try {
      const reason = await reasonNotToPay()
      setProblem(reason)
      if (!reason)
        return location.assign(
          (await callCheckout<Hold>('/api/checkout/confirm', request)).confirmationPath,
        )
    } catch (error) {
      setProblem(reasonOf(error))
    }
    setBusy(false)
  }

  const label = `Complete Booking${laterCents ? ` and pay ${formatEuros(laterCents)} later` : ''}`
  return (
    <>
      <p>There is nothing to pay{laterCents ? ' today' : ''}.</p>
      {problem && (
        <p className="error" role="alert">
          {problem}
        </p>
      )}
      <button type="button" className="button primary" aria-disabled={busy} onClick={complete}>
        {busy ? 'Processing...' : label}
      </button>
    </>
  )
}
