'use client'
import type { Billing } from '@/features/sales/bookings/billing'
import {
  BillingFields,
  billingIn,
  markingBillingFields,
} from '@/features/sales/bookings/components/billing-fields'
import { api } from '@/lib/base/api-client'
import { useRequest } from './use-request'

export function BillingForm({ token, billing }: { token: string; billing?: Billing }) {
  const { busy, errors, problem, formProps } = useRequest(
    (values) =>
      api(`/api/my-booking/billing?token=${token}`, { billing: billingIn(values) }).catch(
        markingBillingFields,
      ),
    'Billing details saved',
  )
  return (
    <form className="form" {...formProps}>
      <BillingFields initial={billing} errors={errors} />
      {problem && <p className="error">{problem}</p>}
      <button className="button" aria-disabled={busy}>
        {busy ? 'Saving...' : 'Save billing details'}
      </button>
    </form>
  )
}
