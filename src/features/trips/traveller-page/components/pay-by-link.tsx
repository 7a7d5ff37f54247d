'use client'
import dynamic from 'next/dynamic'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import useSWRImmutable from 'swr/immutable'
import { reasonOf } from '@/features/sales/checkout/components/checkout-calls'
import type { AmountRange } from '@/features/sales/payments/amount-range'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import type { Rows as TextRows } from '@/features/sales/statement/rows'
import { api, ApiError } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'
import { Rows, verbatimRow } from '@/ui/rows'
import { toast } from '@/ui/toast'
import { AmountForm } from './amount-form'
import { apiPath, type Door } from './door'

const PaymentTabs = dynamic(
  () =>
    import('@/features/sales/checkout/components/payment-tabs').then(
      ({ PaymentTabs }) => PaymentTabs,
    ),
  {
    loading: () => <p role="status">Loading the payment form...</p>,
  },
)

type Bank = { rows: TextRows }

function BankDetails({ id, load, known }: { id: string; load: () => Promise<Bank>; known?: Bank }) {
  const { data, error } = useSWRImmutable<Bank, unknown>(known ? null : id, load, {
    shouldRetryOnError: false,
  })
  const bank = known ?? data
  if (error)
    return (
      <p className="error" role="alert">
        {reasonOf(error)}
      </p>
    )
  if (!bank) return <p role="status">Loading our bank details...</p>
  return (
    <>
      <Rows rows={bank.rows.map(verbatimRow)} />
      <p className="small">
        Please quote the reference. A transfer shows here once we have seen it arrive.
      </p>
    </>
  )
}

type Props = {
  door: Door
  /** What the page showed, so that the server can refuse a payment once that has changed. */
  shown: { revision?: number; particulars?: string; leftCents?: number }
  range: AmountRange
  dueLabel: string
  /** Without them, the booking waits for a transfer and shows only the bank details. */
  methods?: PaymentMethods
  confirmationPath: string
  /** The bank details for the amount that is due. Without them, asking for them accepts the terms. */
  bank?: Bank
}

// Moves the focus to the form, because the button that had it has been removed.
const takeFocus = (group: HTMLElement | null) => group?.focus()

/** Pays on a booking's private page, or a traveller's own. No provider's script loads before the button is pressed. */
export function PayByLink(props: Props) {
  const { door, shown, range, dueLabel, methods, confirmationPath, bank } = props
  const { refresh } = useRouter()
  const [amountCents, setAmountCents] = useState(methods ? undefined : range.dueCents)
  const [wasPressed, setWasPressed] = useState(false)
  const focus = wasPressed ? takeFocus : undefined

  function choose(cents: number | undefined) {
    setAmountCents(cents)
    setWasPressed(true)
  }

  if (amountCents === undefined)
    return (
      <div key="amount" className="stack" ref={focus} tabIndex={-1}>
        <AmountForm {...{ range, dueLabel }} onChoose={choose} />
      </div>
    )

  const begin = <T,>(method: string) =>
    api<T>(apiPath(door, `pay/${method}`), { amountCents, ...shown }).catch((error: unknown) => {
      if (error instanceof ApiError && error.answer.code === 'booking-changed') {
        toast({ title: 'Your booking has changed', description: 'Please check it before you pay.' })
        refresh()
      }
      throw error
    })

  const amount = formatEuros(amountCents)
  const transfer = (
    <BankDetails
      id={`bank details ${door.token} ${JSON.stringify(shown)} ${amountCents}`}
      load={() => begin('transfer')}
      known={amountCents === range.dueCents ? bank : undefined}
    />
  )
  return (
    <div key="pay" className="stack" ref={focus} tabIndex={-1} role="group" aria-label="Payment">
      {methods ? (
        <PaymentTabs
          {...{ methods, confirmationPath, amountCents }}
          payLabel={`Pay ${amount}`}
          amountKey={amount}
          beginIntent={() => begin('stripe')}
          beginOrder={() => begin('paypal')}
          reasonNotToPay={async () => undefined}
          transfer={() => transfer}
        />
      ) : (
        transfer
      )}
      {range.leastCents < range.mostCents && (
        <button type="button" className="text-button" onClick={() => choose(undefined)}>
          Change the amount ({amount})
        </button>
      )}
    </div>
  )
}
