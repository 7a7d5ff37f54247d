'use client'
import dynamic from 'next/dynamic'
import { Fragment, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { availabilityPath } from '@/features/catalog/departures/components/use-live-offers'
import { formatDates, type Offer } from '@/features/catalog/departures/offer'
import {
  saveCheckout,
  seatsHeld,
  useSavedCheckout,
  type Details,
} from '@/features/sales/bookings/components/saved-checkout'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { ApiError } from '@/lib/base/api-client'
import { HONEYPOT } from '@/lib/base/honeypot'
import { count } from '@/lib/base/words'
import type { Row } from '@/ui/rows'
import { toast } from '@/ui/toast'
import { TrialBanner } from '@/ui/trial-banner'
import type { FormValues } from '@/ui/use-form'
import { refreshLive } from '@/ui/use-live'
import { Verbatim } from '@/ui/verbatim'
import type { CheckoutOffer } from '../checkout-offers'
import type { Hold } from '../hold-answer'
import { callCheckout, newCheckoutKey, type CheckoutRequest } from './checkout-calls'
import { DetailsForm } from './details-form'
import type { Price } from './price-summary'
import { extrasPath } from './use-live-extras'

const PaymentStep = dynamic(() => import('./payment-step').then(({ PaymentStep }) => PaymentStep), {
  loading: () => <p role="status">Loading the payment form...</p>,
})

type Props = {
  offers: CheckoutOffer[]
  methods: PaymentMethods
  standalone?: boolean
  /** The ids of the departures that the form may start on. By default, any. */
  startOn?: string[]
  /** A departure that the visitor chose outside the form. Each choice is a new object. */
  picked?: { id: string }
  initial?: Partial<Details>
  /** A waiting-list offer, and the seats that it holds. */
  invitation?: { token: string; seats: number }
}

function tripRows(offer: Offer | undefined, name: string, groupSize: number): Row[] {
  const party: Row = [
    'Party',
    <Fragment key="party">
      <Verbatim>{name}</Verbatim>, {count(groupSize, 'traveller')}
    </Fragment>,
  ]
  if (!offer) return [party]
  return [['Tour', offer.tourTitle], ['Dates', formatDates(offer)], party]
}

/** The one way to book, on a tour's page and at /checkout: details, then payment. */
export function BookingFlow(props: Props) {
  const { offers, methods, standalone = false, startOn, picked, initial, invitation } = props
  const saved = useSavedCheckout()
  const [paying, setPaying] = useState<{ hold: Hold; request: CheckoutRequest; quoted: Price }>()
  const form = useRef<HTMLDivElement>(null)

  const ownSeats = (offer: Offer) => invitation?.seats ?? seatsHeld(saved, offer)
  const starts = offers.filter(({ id }) => startOn?.includes(id) ?? true)
  const mine = starts.some(({ id }) => id === saved?.departureId) ? saved : undefined
  // Worked out once, so that the dates do not change by themselves when these sell out.
  const [suggested] = useState(
    () => starts.find((each) => each.status === 'open' || ownSeats(each))?.id,
  )
  const [chosen, setChosen] = useState(picked?.id)
  const [lastPicked, setLastPicked] = useState(picked)
  if (picked !== lastPicked) {
    setLastPicked(picked)
    setChosen(picked?.id)
    if (picked?.id !== paying?.request.departureId) setPaying(undefined)
  }
  const departureId = chosen ?? mine?.departureId ?? suggested ?? ''
  const earlier = saved?.departureId === departureId ? saved : undefined
  const offerToken = invitation?.token ?? earlier?.offerToken

  async function hold(details: Details, quoted: Price, values: FormValues) {
    const request = { ...details, checkoutKey: saved?.checkoutKey ?? newCheckoutKey(), offerToken }
    setChosen(details.departureId)
    // Saved before the request, so that a lost response does not lead to a second hold.
    saveCheckout({ ...request, held: earlier?.held, confirmationPath: earlier?.confirmationPath })
    try {
      const honeypot = values[HONEYPOT]
      const hold = await callCheckout<Hold>('/api/checkout', { ...request, honeypot })
      const { payable, confirmationPath, holdUntil } = hold
      if (!payable) return location.assign(confirmationPath)
      const held = { seats: details.groupSize, extras: details.extras, until: holdUntil ?? '' }
      saveCheckout({ ...request, held, confirmationPath })
      setPaying({ hold, request, quoted })
      if (hold.dueNowCents)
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
      if (offers[0]) refreshLive(availabilityPath(offers[0]))
      refreshLive(extrasPath(details.departureId))
    }
  }

  function backToDetails() {
    flushSync(() => setPaying(undefined))
    form.current?.querySelector('select')?.focus()
  }

  const offer = offers.find(({ id }) => id === paying?.hold.departureId)
  return (
    <div className="stack">
      <TrialBanner mode={methods.mode} />
      <noscript>Paying online needs JavaScript. Without it, send us a message.</noscript>
      <div ref={form} hidden={Boolean(paying)}>
        <DetailsForm
          {...{ offers, standalone, departureId, ownSeats }}
          initial={{ ...initial, ...(invitation ? mine : saved) }}
          ownExtras={earlier?.held?.extras ?? []}
          keys={{ checkoutKey: saved?.checkoutKey, offerToken }}
          onDeparture={setChosen}
          onSubmit={hold}
        />
      </div>
      {paying && (
        <PaymentStep
          {...paying}
          methods={methods}
          trip={tripRows(offer, paying.request.name, paying.hold.groupSize)}
          onHold={(hold) => setPaying({ ...paying, hold })}
          onBack={backToDetails}
        />
      )}
    </div>
  )
}
