import { useState } from 'react'
import useSWRImmutable from 'swr/immutable'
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

/** The code in the form, and what the server says about it for this departure. */
export function useDiscountCode(departureId: string | undefined, keys: CheckoutKeys) {
  const applied = useRememberedCode()
  const [draft, setDraft] = useState<string>()
  // Wrong codes are counted against the visitor, so nothing asks again by itself.
  const { data, isValidating, mutate } = useSWRImmutable(
    applied && departureId ? ['/api/checkout/code', applied, departureId] : null,
    ([path]): Promise<Verdict> =>
      api<Discount>(path, { ...keys, departureId, discountCode: applied }).then(
        (discount) => ({ discount }),
        (error: unknown) => ({ problem: reasonOf(error) }),
      ),
  )
  const text = draft ?? applied
  const isApplied = text.trim() === applied
  const verdict = (isApplied && data) || {}
  return {
    ...verdict,
    text,
    isChecking: isValidating,
    /** The form has a code, or the visitor has used its field. */
    isInUse: Boolean(applied) || draft !== undefined,
    /** A code that is shown as refused stays out of the order. One that is only typed goes in. */
    toSend: verdict.problem ? '' : text.trim(),
    type: setDraft,
    apply: () => (isApplied ? void mutate() : rememberCode(text)),
    remove() {
      setDraft('')
      rememberCode('')
    },
  }
}
