import { formatDates, seatsLabel, type Offer } from '@/features/catalog/departures/offer'
import { Field } from '@/ui/field'

type Props = {
  offers: Offer[]
  chosen: Offer | undefined
  ownSeats: (offer: Offer) => number
  hint?: string
  error?: string
  onChange: (id: string) => void
}

/** The chosen departure stays in the list after it has sold out, so that no other takes its place. */
export function DepartureField({ offers, chosen, ownSeats, onChange, ...notes }: Props) {
  const listed = offers.filter(
    (each) => each === chosen || each.status === 'open' || ownSeats(each),
  )
  return (
    <Field
      as="select"
      label="Departure"
      name="departureId"
      value={chosen?.id ?? ''}
      onChange={({ target }) => onChange(target.value)}
      {...notes}
    >
      {!chosen && <option value="">Choose your dates</option>}
      {[...new Set(listed.map(({ tourTitle }) => tourTitle))].map((tour) => (
        <optgroup key={tour} label={tour}>
          {listed
            .filter(({ tourTitle }) => tourTitle === tour)
            .map((each) => (
              <option key={each.id} value={each.id}>
                {`${formatDates(each)} · ${ownSeats(each) ? 'held for you' : seatsLabel(each)}`}
              </option>
            ))}
        </optgroup>
      ))}
    </Field>
  )
}
