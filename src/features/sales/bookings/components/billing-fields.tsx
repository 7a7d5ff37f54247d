import { ApiError } from '@/lib/base/api-client'
import { Field } from '@/ui/field'
import type { FormValues } from '@/ui/use-form'
import type { Billing } from '../billing'

const NAMES = ['name', 'address', 'country', 'taxId', 'reference'] as const

export const billingIn = (values: FormValues) =>
  Object.fromEntries(NAMES.map((name) => [name, values[`billing.${name}`] ?? ''])) as Billing

/** Keeps the whole path of a refused billing field, or its error would mark the booker's own name. */
export function markingBillingFields(error: unknown): never {
  if (error instanceof ApiError)
    for (const [path, message] of Object.entries(error.answer.fields ?? {}))
      if (path.startsWith('billing.')) {
        error.fields[path.replace('billing.', '')] = ''
        error.fields[path] = message
      }
  throw error
}

type Props = { initial?: Billing | null; errors: Record<string, string> }

export function BillingFields({ initial, errors }: Props) {
  const bind = (name: keyof Billing) => ({
    name: `billing.${name}`,
    defaultValue: initial?.[name],
    error: errors[`billing.${name}`],
  })
  return (
    <>
      <Field label="Person or company to invoice" autoComplete="off" required {...bind('name')} />
      <Field
        as="textarea"
        label="Billing address"
        rows={3}
        autoComplete="billing street-address"
        hint="With the postcode and the town."
        required
        {...bind('address')}
      />
      <div className="form-row">
        <Field label="Country" autoComplete="billing country-name" {...bind('country')} />
        <Field label="VAT or tax number" autoComplete="off" {...bind('taxId')} />
      </div>
      <Field label="Order number or e-invoice code" autoComplete="off" {...bind('reference')} />
    </>
  )
}
