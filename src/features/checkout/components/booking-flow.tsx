'use client'
import dynamic from 'next/dynamic'
import { useState } from 'react'
import { useSWRConfig } from 'swr'
import type { Offer } from '@/features/departures/offer'
import type { PaymentMethods } from '@/features/payments/methods'
import { ApiError } from '@/lib/api-client'
import { formatDayRange } from '@/lib/day'
import { HONEYPOT } from '@/lib/honeypot'
import { count } from '@/lib/words'
import { toast } from '@/ui/toast'
import { TrialBanner } from '@/ui/trial-banner'
import type { FormValues } from '@/ui/use-form'
import type { Hold } from '../hold-answer'
import { callCheckout, newCheckoutKey, type CheckoutRequest } from './checkout-calls'
import { DetailsForm } from './details-form'
import { saveCheckout, useSavedCheckout, type Details } from './saved-checkout'

const PaymentStep = dynamic(() => import('./payment-step').then(({ PaymentStep }) => PaymentStep), {
  loading: () => <p role="status">Loading the payment form...</p>,
})

type Props = {
  offers: [Offer, ...Offer[]]
  methods: PaymentMethods
  standalone?: boolean
  initial?: Partial<Details>
  /** A waiting-list offer, and the seats that it holds. */
  invitation?: { token: string; seats: number }
}

/** The one way to book, on a tour's page and at /checkout: details, then payment. */
export function BookingFlow({ offers, methods, standalone = false, initial, invitation }: Props) {
  const saved = useSavedCheckout()
  const [paying, setPaying] = useState<{ hold: Hold; request: CheckoutRequest }>()
  const { mutate } = useSWRConfig()

  async function hold(details: Details, values: FormValues) {
    const { checkoutKey = newCheckoutKey(), heldSeats = 0 } = saved ?? {}
    const request = {
      ...details,
      checkoutKey,
      offerToken: invitation?.token,
      extra: { [HONEYPOT]: values[HONEYPOT] },
    }
    // Saved before the call, so that a lost answer does not lead to a second hold.
    saveCheckout({
      ...details,
      checkoutKey,
      heldSeats: saved?.departureId === details.departureId ? heldSeats : 0,
    })
    try {
      const hold = await callCheckout<Hold>('/api/checkout', request)
      if (!hold.payable) return location.assign(hold.confirmationPath)
      saveCheckout({ ...details, checkoutKey, heldSeats: details.groupSize })
      setPaying({ hold, request })
      toast({
        title: 'Ready to complete payment',
        description: 'Choose your preferred payment method',
      })
    } catch (error) {
      const { startAgain, seatsLeft } = error instanceof ApiError ? error.answer : {}
      if (startAgain) saveCheckout({ ...details, checkoutKey: newCheckoutKey(), heldSeats: 0 })
      if (seatsLeft === 0) saveCheckout({ ...details, checkoutKey, heldSeats: 0 })
      throw error
    } finally {
      void mutate('/api/availability')
    }
  }

  const offer = offers.find(({ id }) => id === paying?.request.departureId)
  const mine = saved && offers.some(({ id }) => id === saved.departureId) ? saved : undefined
  return (
    <div className="stack">
      <TrialBanner mode={methods.mode} />
      <div hidden={Boolean(paying)}>
        <DetailsForm
          offers={offers}
          standalone={standalone}
          initial={{ ...initial, ...saved, departureId: initial?.departureId ?? mine?.departureId }}
          seatsOfMine={({ id }) =>
            invitation?.seats ?? (id === mine?.departureId ? mine.heldSeats : 0)
          }
          onSubmit={hold}
        />
      </div>
      {paying && (
        <PaymentStep
          {...paying}
          methods={methods}
          standalone={standalone}
          trip={[
            ...(offer
              ? [
                  [offer.tourTitle, formatDayRange(offer.startDate, offer.endDate)] satisfies [
                    string,
                    string,
                  ],
                ]
              : []),
            [paying.request.name, count(paying.request.groupSize, 'traveller')],
          ]}
          onHold={(hold) => setPaying({ ...paying, hold })}
          onBack={() => setPaying(undefined)}
        />
      )}
    </div>
  )
}
