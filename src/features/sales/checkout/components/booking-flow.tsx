'use client'
import dynamic from 'next/dynamic'
import { Fragment, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useSWRConfig } from 'swr'
import type { Offer } from '@/features/catalog/departures/offer'
import {
  saveCheckout,
  seatsHeld,
  useSavedCheckout,
  type Details,
} from '@/features/sales/bookings/components/saved-checkout'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { ApiError } from '@/lib/base/api-client'
import { formatDayRange } from '@/lib/base/day'
import { HONEYPOT } from '@/lib/base/honeypot'
import { count } from '@/lib/base/words'
import type { Row } from '@/ui/rows'
import { toast } from '@/ui/toast'
import { TrialBanner } from '@/ui/trial-banner'
import type { FormValues } from '@/ui/use-form'
import { Verbatim } from '@/ui/verbatim'
import type { Hold } from '../hold-answer'
import { callCheckout, newCheckoutKey, type CheckoutRequest } from './checkout-calls'
import { DetailsForm } from './details-form'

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

function tripRows(offer: Offer | undefined, { name, groupSize }: Details): Row[] {
  const party: Row = [
    'Party',
    <Fragment key="party">
      <Verbatim>{name}</Verbatim>, {count(groupSize, 'traveller')}
    </Fragment>,
  ]
  if (!offer) return [party]
  return [
    ['Tour', offer.tourTitle],
    ['Dates', formatDayRange(offer.startDate, offer.endDate)],
    party,
  ]
}

/** The one way to book, on a tour's page and at /checkout: details, then payment. */
export function BookingFlow({ offers, methods, standalone = false, initial, invitation }: Props) {
  const saved = useSavedCheckout()
  const [paying, setPaying] = useState<{ hold: Hold; request: CheckoutRequest }>()
  const form = useRef<HTMLDivElement>(null)
  const { mutate } = useSWRConfig()

  async function hold(details: Details, values: FormValues) {
    const earlier = saved?.departureId === details.departureId ? saved : undefined
    const request = {
      ...details,
      checkoutKey: saved?.checkoutKey ?? newCheckoutKey(),
      offerToken: invitation?.token ?? earlier?.offerToken,
    }
    // Saved before the request, so that a lost response does not lead to a second hold.
    saveCheckout({ ...request, held: earlier?.held })
    try {
      const extra = { [HONEYPOT]: values[HONEYPOT] }
      const hold = await callCheckout<Hold>('/api/checkout', { ...request, extra })
      if (!hold.payable) return location.assign(hold.confirmationPath)
      saveCheckout({ ...request, held: { seats: details.groupSize, until: hold.holdUntil ?? '' } })
      setPaying({ hold, request })
      toast({
        title: 'Ready to complete payment',
        description: 'Choose your preferred payment method',
      })
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) {
        const { startAgain, seatsLeft } = error.answer
        const checkoutKey = startAgain ? newCheckoutKey() : request.checkoutKey
        const holdIsGone = startAgain || seatsLeft === 0 || !earlier?.held
        if (holdIsGone) saveCheckout({ ...details, checkoutKey })
      }
      throw error
    } finally {
      void mutate('/api/availability')
    }
  }

  function backToDetails() {
    flushSync(() => setPaying(undefined))
    form.current?.querySelector('select')?.focus()
  }

  const offer = offers.find(({ id }) => id === paying?.request.departureId)
  const mine = saved && offers.some(({ id }) => id === saved.departureId) ? saved : undefined
  return (
    <div className="stack">
      <TrialBanner mode={methods.mode} />
      <noscript>Paying online needs JavaScript. Without it, send us a message.</noscript>
      <div ref={form} hidden={Boolean(paying)}>
        <DetailsForm
          offers={offers}
          standalone={standalone}
          initial={{
            ...initial,
            ...(invitation ? mine : saved),
            departureId: initial?.departureId ?? mine?.departureId,
          }}
          ownSeats={(offer) => invitation?.seats ?? seatsHeld(saved, offer)}
          onSubmit={hold}
        />
      </div>
      {paying && (
        <PaymentStep
          {...paying}
          methods={methods}
          standalone={standalone}
          trip={tripRows(offer, paying.request)}
          onHold={(hold) => setPaying({ ...paying, hold })}
          onBack={backToDetails}
        />
      )}
    </div>
  )
}
