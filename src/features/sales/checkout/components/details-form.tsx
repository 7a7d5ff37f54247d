import { useEffectEvent, useLayoutEffect, useState } from 'react'
import { formatDates, FULLY_BOOKED, type Offer } from '@/features/catalog/departures/offer'
import { AdvertisingBox } from '@/features/platform/consent/components/advertising-box'
import {
  BillingFields,
  billingIn,
  markingBillingFields,
} from '@/features/sales/bookings/components/billing-fields'
import type { ChosenExtra, Details } from '@/features/sales/bookings/components/saved-checkout'
import { largestParty } from '@/features/sales/bookings/quote'
import { ApiError } from '@/lib/base/api-client'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { Checkbox, Field, Honeypot } from '@/ui/field'
import { OutsideLink } from '@/ui/link'
import type { Row } from '@/ui/rows'
import { useForm, type FormValues } from '@/ui/use-form'
import type { CheckoutOffer } from '../checkout-offers'
import { pricePlans } from '../price-plans'
import { CodeField } from './code-field'
import { DepartureField } from './departure-field'
import { ExtrasField, isShort } from './extras-field'
import { inputBeforeHydration } from './input-before-hydration'
import { numberOptions } from './number-options'
import { PlanField } from './plan-field'
import { PriceSummary, type Price } from './price-summary'
import { useDiscountCode, type CheckoutKeys } from './use-discount-code'
import { countOf, useLiveExtras } from './use-live-extras'

type Props = {
  offers: CheckoutOffer[]
  departureId: string
  initial: Partial<Details>
  /** The seats and extras that are already this visitor's. */
  ownSeats: (offer: Offer) => number
  ownExtras: ChosenExtra[]
  keys: CheckoutKeys
  /** On the checkout page, where several tours may be on offer. */
  standalone: boolean
  onDeparture: (id: string) => void
  onSubmit: (details: Details, quoted: Price, values: FormValues) => Promise<void>
}

const FULL = {
  title: "Sorry, we're fully booked!",
  description: FULLY_BOOKED,
}

/** The largest party that fits, and why this one does not. The form never changes it for the visitor. */
function roomOn(offer: Offer | undefined, ownSeats: number, groupSize: number) {
  if (!offer) return { most: 10 }
  const free = (offer.status === 'open' ? offer.seatsLeft : 0) + ownSeats
  const most = Math.min(largestParty(offer), offer.capacity, free)
  const state = offer.status === 'full' ? 'are now fully booked' : 'can no longer be booked'
  if (!most) return { most, noSeats: `These dates ${state}. Please choose others.` }
  const tooMany = `Only ${count(most, 'seat is', 'seats are')} left. Choose fewer travellers or other dates.`
  return { most, tooMany: groupSize > most ? tooMany : undefined }
}

function payLabel(price: Price | undefined) {
  if (!price?.firstPaymentCents) return 'Continue'
  const { firstPaymentCents, statement } = price
  const amount = formatEuros(firstPaymentCents)
  return firstPaymentCents < statement.totalCents ? `Pay ${amount} Booking Fee` : `Pay ${amount}`
}

const tripRows = (offer: Offer): Row[] => [
  ['Tour', offer.tourTitle],
  ['Dates', formatDates(offer)],
]

export function DetailsForm(props: Props) {
  const { offers, departureId, initial, ownSeats, standalone, onDeparture, onSubmit } = props
  const offer = offers.find(({ id }) => id === departureId)
  const code = useDiscountCode(offer?.id, props.keys)
  const [edits, setEdits] = useState<Partial<Details>>({})
  const edit = (changes: Partial<Details>) => setEdits((before) => ({ ...before, ...changes }))

  const [isTicked, setIsTicked] = useState<boolean>()
  const wantsInvoice = isTicked ?? Boolean(initial.billing)

  const values = { groupSize: 1, singleRooms: 0, extras: [], ...initial, ...edits }
  const bind = (
    name: 'groupSize' | 'singleRooms' | 'name' | 'email' | 'phone' | 'specialRequests',
  ) => ({
    name,
    value: String(values[name] ?? ''),
    onChange: ({ target }: { target: { value: string } }) => edit({ [name]: target.value }),
  })

  const groupSize = Number(values.groupSize)
  const room = roomOn(offer, offer ? ownSeats(offer) : 0, groupSize)
  const supplement = offer?.singleSupplementCents ?? null
  const singleRooms = supplement === null ? 0 : Math.min(Number(values.singleRooms), groupSize)
  const choices = useLiveExtras(offer, props.ownExtras).map((extra) => ({
    extra,
    count: Math.min(countOf(values.extras, extra.id), groupSize),
  }))
  const extras = choices.filter(({ count }) => count)
  const order = { groupSize, singleRooms, extras, discount: code.discount }
  const plans = offer ? pricePlans(offer, order) : []
  const price = plans.find(({ plan }) => plan === values.plan) ?? plans[0]
  const { name = '', email = '', phone = '', specialRequests = '' } = values
  const short = extras.find(isShort)
  const obstacle =
    room.noSeats ??
    room.tooMany ??
    (short && `${short.extra.name}: not enough are left. Please change it above.`)

  const { busy, errors, problem, formRef, formProps } = useForm({
    missing: () => ({ title: 'Please fill in all required fields' }),
    failure: (error) =>
      error instanceof ApiError && error.answer.seatsLeft === 0
        ? FULL
        : { title: 'Booking Error', description: 'Failed to process booking. Try again.' },
    async send(form) {
      if (!price) return
      const details = {
        ...{ departureId, name, email, phone, specialRequests, groupSize, singleRooms },
        extras: extras.map(({ extra, count }) => ({ id: extra.id, count })),
        discountCode: code.toSend,
        plan: price.plan,
        billing: wantsInvoice ? billingIn(form) : null,
        advertisingConsent: Boolean(form.advertisingConsent),
      }
      // A code that was only typed, or that has been used up since, gets its verdict in the form.
      await onSubmit(details, price, form)
        .catch(markingBillingFields)
        .finally(() => code.toSend && code.apply())
    },
  })

  const keepEarlyInput = useEffectEvent((form: HTMLFormElement) => {
    const { departureId, discountCode, ...others } = inputBeforeHydration(form)
    if (departureId) onDeparture(departureId)
    if (discountCode) code.type(discountCode)
    if (form.querySelector('[name=wantsInvoice]:checked')) setIsTicked(true)
    if (Object.keys(others).length) setEdits(others)
  })
  useLayoutEffect(() => {
    if (formRef.current) keepEarlyInput(formRef.current)
  }, [formRef])

  const reason = obstacle ?? problem
  return (
    <form className="form" {...formProps}>
      <DepartureField
        {...{ offers, ownSeats }}
        chosen={offer}
        hint={standalone ? offer?.tourTitle : undefined}
        error={room.noSeats ?? errors.departureId}
        onChange={onDeparture}
      />
      <div className="form-row">
        <Field
          as="select"
          label="Travellers"
          {...bind('groupSize')}
          error={room.tooMany ?? errors.groupSize}
        >
          {numberOptions(1, Math.max(room.most, groupSize))}
        </Field>
        {supplement !== null && (
          <Field
            as="select"
            label={`Single rooms, ${formatEuros(supplement)} each`}
            {...bind('singleRooms')}
            value={singleRooms}
            error={errors.singleRooms}
          >
            {numberOptions(0, groupSize)}
          </Field>
        )}
      </div>
      <ExtrasField
        {...{ choices, groupSize }}
        error={errors.extras}
        onChange={(id, count) =>
          edit({ extras: [...values.extras.filter((each) => each.id !== id), { id, count }] })
        }
      />
      <Field label="Full name" autoComplete="name" required {...bind('name')} error={errors.name} />
      <div className="form-row">
        <Field
          label="Email"
          type="email"
          autoComplete="email"
          required
          {...bind('email')}
          error={errors.email}
        />
        <Field
          label="Phone"
          type="tel"
          autoComplete="tel"
          required
          {...bind('phone')}
          error={errors.phone}
        />
      </div>
      <Field
        as="textarea"
        label="Special requests"
        rows={2}
        {...bind('specialRequests')}
        error={errors.specialRequests}
      />
      <Checkbox
        name="wantsInvoice"
        checked={wantsInvoice}
        onChange={({ target }) => setIsTicked(target.checked)}
      >
        I need an invoice
      </Checkbox>
      {wantsInvoice && <BillingFields initial={initial.billing} errors={errors} />}
      {(offer?.takesCodes || code.isInUse) && <CodeField code={code} error={errors.discountCode} />}
      {offer && price && (
        <>
          <PlanField plans={plans} chosen={price} onChange={(plan) => edit({ plan })} />
          <PriceSummary {...price} trip={standalone ? tripRows(offer) : []} />
        </>
      )}
      <Checkbox name="acceptTerms" required error={errors.acceptTerms}>
        I am 18 or older, every traveller is at least 12, and I accept the{' '}
        <OutsideLink href="/terms">Terms of Service</OutsideLink>. *
      </Checkbox>
      <AdvertisingBox />
      <Honeypot />
      {reason && <p className="error">{reason}</p>}
      <button
        className="button primary"
        aria-disabled={busy}
        disabled={!price || Boolean(obstacle) || (standalone && !(name && email && phone))}
      >
        {busy ? 'Processing...' : payLabel(price)}
      </button>
    </form>
  )
}
