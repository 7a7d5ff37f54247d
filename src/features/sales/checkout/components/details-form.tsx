import { useCallback, useState } from 'react'
import { FULLY_BOOKED, seatsLabel, type Offer } from '@/features/catalog/departures/offer'
import { AdvertisingBox } from '@/features/platform/consent/components/advertising-box'
import type { Details } from '@/features/sales/bookings/components/saved-checkout'
import { largestParty, quoteFor } from '@/features/sales/bookings/quote'
import { statementOf } from '@/features/sales/statement/statement'
import { ApiError } from '@/lib/base/api-client'
import { formatDayRange } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { Checkbox, Field, Honeypot } from '@/ui/field'
import { OutsideLink } from '@/ui/link'
import { useForm, type FormValues } from '@/ui/use-form'
import { PriceSummary } from './price-summary'

type Props = {
  offers: [Offer, ...Offer[]]
  initial: Partial<Details>
  /** Seats on an offer that are already this visitor's. */
  ownSeats: (offer: Offer) => number
  /** On the checkout page, where several tours may be on offer. */
  standalone: boolean
  onSubmit: (details: Details, values: FormValues) => Promise<void>
}

const FULL = {
  title: "Sorry, we're fully booked!",
  description: FULLY_BOOKED,
}

const options = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => (
    <option key={index} value={from + index} translate="no">
      {from + index}
    </option>
  ))

/** What was typed or chosen before the page's scripts arrived, which React would otherwise undo. */
function inputBeforeHydration(form: HTMLFormElement) {
  const texts = form.querySelectorAll<HTMLInputElement>('.field :is(input, textarea)')
  const changed = [
    ...[...texts].filter(({ value, defaultValue }) => value !== defaultValue),
    ...[...form.querySelectorAll('select')].filter(
      (select) => select.querySelector<HTMLOptionElement>('[selected]')?.selected === false,
    ),
  ]
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]))
}

export function DetailsForm({ offers, initial, ownSeats, standalone, onSubmit }: Props) {
  const [edits, setEdits] = useState<Partial<Details>>({})
  const keepEarlyInput = useCallback((form: HTMLFormElement | null) => {
    if (form) setEdits(inputBeforeHydration(form))
  }, [])
  const values = { groupSize: 1, singleRooms: 0, ...initial, ...edits }
  const bind = (name: keyof Details) => ({
    name,
    value: String(values[name] ?? ''),
    onChange: ({ target }: { target: { value: string } }) =>
      setEdits((before) => ({ ...before, [name]: target.value })),
  })

  const offer = offers.find(({ id }) => id === values.departureId) ?? offers[0]
  const maxGroupSize = Math.max(
    1,
    Math.min(largestParty(offer), offer.capacity, offer.seatsLeft + ownSeats(offer)),
  )
  const groupSize = Math.min(Number(values.groupSize), maxGroupSize)
  const singleRooms =
    offer.singleSupplementCents === null ? 0 : Math.min(Number(values.singleRooms), groupSize)
  const seatTerms = { ...offer, seatPriceCents: offer.priceCents, seatFeeCents: offer.dueNowCents }
  const travellers = Array.from({ length: groupSize }, (_, index) => String(index))
  const quote = quoteFor(seatTerms, { travellers, singleRooms }, offer.today)
  const statement = statementOf(quote)
  const firstPaymentCents = quote.schedule[0]?.amountCents ?? 0
  const { name = '', email = '', phone = '', specialRequests = '' } = values

  const { busy, errors, problem, formProps } = useForm({
    missing: () => ({ title: 'Please fill in all required fields' }),
    failure: (error) =>
      error instanceof ApiError && error.answer.seatsLeft === 0
        ? FULL
        : { title: 'Booking Error', description: 'Failed to process booking. Try again.' },
    send: (form) =>
      onSubmit(
        {
          departureId: offer.id,
          name,
          email,
          phone,
          specialRequests,
          groupSize,
          singleRooms,
          advertisingConsent: Boolean(form.advertisingConsent),
        },
        form,
      ),
  })

  const amount = formatEuros(firstPaymentCents)
  const dates = (each: Offer) => formatDayRange(each.startDate, each.endDate)
  return (
    <form className="form" ref={keepEarlyInput} {...formProps}>
      <Field
        as="select"
        label="Departure"
        {...bind('departureId')}
        value={offer.id}
        hint={standalone ? offer.tourTitle : undefined}
        error={errors.departureId}
      >
        {[...new Set(offers.map(({ tourTitle }) => tourTitle))].map((tour) => (
          <optgroup key={tour} label={tour}>
            {offers
              .filter(({ tourTitle }) => tourTitle === tour)
              .map((each) => (
                <option key={each.id} value={each.id}>
                  {`${dates(each)} · ${ownSeats(each) ? 'held for you' : seatsLabel(each)}`}
                </option>
              ))}
          </optgroup>
        ))}
      </Field>
      <div className="form-row">
        <Field
          as="select"
          label="Travellers"
          {...bind('groupSize')}
          value={groupSize}
          error={errors.groupSize}
        >
          {options(1, maxGroupSize)}
        </Field>
        {offer.singleSupplementCents !== null && (
          <Field
            as="select"
            label={`Single rooms, ${formatEuros(offer.singleSupplementCents)} each`}
            {...bind('singleRooms')}
            value={singleRooms}
            error={errors.singleRooms}
          >
            {options(0, groupSize)}
          </Field>
        )}
      </div>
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
      <PriceSummary
        {...{ statement, firstPaymentCents }}
        trip={
          standalone
            ? [
                ['Tour', offer.tourTitle],
                ['Dates', dates(offer)],
              ]
            : []
        }
      />
      <Checkbox name="acceptTerms" required error={errors.acceptTerms}>
        I am 18 or older, every traveller is at least 12, and I accept the{' '}
        <OutsideLink href="/terms">Terms of Service</OutsideLink>. *
      </Checkbox>
      <AdvertisingBox />
      <Honeypot />
      {problem && <p className="error">{problem}</p>}
      <button
        className="button primary"
        aria-disabled={busy}
        disabled={standalone && !(name && email && phone)}
      >
        {busy
          ? 'Processing...'
          : firstPaymentCents < statement.totalCents
            ? `Pay ${amount} Booking Fee`
            : `Pay ${amount}`}
      </button>
    </form>
  )
}
