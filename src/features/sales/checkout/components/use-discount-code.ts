import { useEffect, useEffectEvent, useState } from 'react'
import {
  rememberCode,
  useRememberedCode,
} from '@/features/sales/bookings/components/saved-checkout'
import type { Discount } from '@/features/sales/discounts/rules'
import { api } from '@/lib/base/api-client'
import { reasonOf } from './checkout-calls'

/** What lets the server find this visitor's own hold. */
export type CheckoutKeys = { checkoutKey?: string; offerToken?: string }

type Verdict = { discount?: Discount; problem?: string }

/** Wrong codes are counted against the visitor, so nothing asks again by itself. */
const verdicts = new Map<string, Promise<Verdict>>()

/** The code in the form, and what the server says about it for this departure. */
export function useDiscountCode(departureId: string | undefined, keys: CheckoutKeys) {
  const applied = useRememberedCode()
  const [draft, setDraft] = useState<string>()
  const question = applied && departureId ? `${departureId} ${applied}` : ''
  const [round, setRound] = useState(0)
  const [answer, setAnswer] = useState<{ question: string; round: number; verdict: Verdict }>()

  const ask = useEffectEvent((): Promise<Verdict> =>
    api<Discount>('/api/checkout/code', { ...keys, departureId, discountCode: applied }).then(
      (discount) => ({ discount }),
      (error: unknown) => ({ problem: reasonOf(error) }),
    ),
  )
  useEffect(() => {
    if (!question) return
    let isCurrent = true
    const pending = verdicts.get(question) ?? ask()
    verdicts.set(question, pending)
    void pending.then((verdict) => isCurrent && setAnswer({ question, round, verdict }))
    return () => void (isCurrent = false)
  }, [question, round])

  const text = draft ?? applied
  const isApplied = text.trim() === applied
  const verdict = (isApplied && answer?.question === question && answer?.verdict) || {}
  return {
    ...verdict,
    text,
    isChecking: Boolean(question) && !(answer?.question === question && answer?.round === round),
    /** The form has a code, or the visitor has used its field. */
    isInUse: Boolean(applied) || draft !== undefined,
    /** A code that is shown as refused stays out of the order. One that is only typed goes in. */
    toSend: verdict.problem ? '' : text.trim(),
    type: setDraft,
    apply() {
      if (!isApplied) return rememberCode(text)
      verdicts.delete(question)
      setRound((before) => before + 1)
    },
    remove() {
      setDraft('')
      rememberCode('')
    },
  }
}
