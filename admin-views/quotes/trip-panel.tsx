import { Button, ConfirmationModal, useModal } from '@payloadcms/ui'
import { useState } from 'react'
import { FACT_NAMES } from '@/features/catalog/tours/practical-facts'
import type { Proposal } from '@/features/trips/quotes/schema'
import { api } from '@/lib/base/api-client'
import { TimeZoneSelect } from '../fields/time-zone-select'
import { reportFailure } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'
import { Panel } from '../panels/panel'
import { typedFrom } from './typed-quote'
import type { QuoteForm } from './use-quote-form'

export type TripChoices = {
  tours: { id: string; title: string }[]
  pictures: { id: string; alt: string; src: string }[]
}

const NOTHING = 'nothing'
const FROM_TOUR = [
  ...['tour', 'title', 'places', 'summary', 'included', 'excluded', ...FACT_NAMES],
  ...['nightsBefore', 'nightsAfter', 'checkInPlace', 'checkOutPlace'],
]
const BLANK = Object.fromEntries(FROM_TOUR.map((name) => [name, '']))
const MODAL = 'start-again'

function StartFrom({ form, tours }: { form: QuoteForm; tours: TripChoices['tours'] }) {
  const { typed, change, errors } = form
  const [chosen, setChosen] = useState(typed.tour || NOTHING)
  const { openModal } = useModal()

  async function start() {
    try {
      const from = await api<Partial<Proposal>>(`/api/quotes/from-tour/${chosen}`)
      change({ ...BLANK, ...typedFrom(from), lines: typed.lines, pricedFor: 'traveller' })
    } catch (error) {
      reportFailure(error)
    }
  }

  function clear() {
    change({ ...BLANK, days: [] })
  }

  const apply = chosen === NOTHING ? clear : start
  const hasText = typed.title || typed.days.length
  return (
    <div className="ct-start-from">
      <ActionInput
        input={{
          name: 'tour',
          label: 'Start from',
          type: 'select',
          options: [
            { value: NOTHING, label: 'Nothing' },
            ...tours.map(({ id, title }) => ({ value: id, label: title })),
          ],
        }}
        value={chosen}
        error={errors.tour}
        onChange={(value) => setChosen(String(value))}
      />
      <Button
        buttonStyle="secondary"
        margin={false}
        disabled={chosen === (typed.tour || NOTHING)}
        onClick={() => (hasText ? openModal(MODAL) : void apply())}
      >
        Start from this
      </Button>
      <ConfirmationModal
        modalSlug={MODAL}
        heading="Start again"
        body="This replaces the title, the itinerary and what is included. A tour also brings its price."
        confirmLabel="Replace them"
        cancelLabel="Go back"
        onConfirm={apply}
      />
    </div>
  )
}

function CoverChoice({ form, pictures }: { form: QuoteForm; pictures: TripChoices['pictures'] }) {
  const { cover = '', tour } = form.typed
  const radio = (value: string) => (
    <input
      type="radio"
      name="cover"
      checked={cover === value}
      onChange={() => form.change({ cover: value }, 'cover')}
    />
  )
  const usual = tour ? 'The tour’s own' : 'None'
  return (
    <details className="ct-menu">
      <summary>Cover picture: {cover ? 'chosen' : usual.toLowerCase()}</summary>
      <div className="ct-covers" role="radiogroup" aria-label="Cover picture">
        <label>
          {radio('')}
          <span>{usual}</span>
        </label>
        {pictures.map(({ id, alt, src }) => (
          <label key={id}>
            {radio(id)}
            <img src={src} alt={alt} loading="lazy" />
          </label>
        ))}
      </div>
    </details>
  )
}

export const TripPanel = ({ form, tours, pictures }: TripChoices & { form: QuoteForm }) => (
  <Panel title="The trip">
    <StartFrom {...{ form, tours }} />
    {form.field({
      name: 'title',
      label: 'Title of the trip',
      type: 'text',
      required: true,
    })}
    <div className="ct-columns">
      {form.field({ name: 'startDate', label: 'First day', type: 'day', required: true })}
      {form.field({ name: 'endDate', label: 'Last day', type: 'day', required: true })}
      {form.field({ name: 'groupSize', label: 'Travellers', type: 'number', required: true })}
    </div>
    <div className="ct-columns">
      {form.field({ name: 'places', label: 'Places', type: 'text' })}
      <div className="ct-zone">
        <label htmlFor="quote-time-zone">Time zone</label>
        <TimeZoneSelect
          inputId="quote-time-zone"
          value={form.typed.timeZone}
          onChange={(timeZone) => form.change({ timeZone }, 'timeZone')}
        />
        {form.errors.timeZone && <span className="ct-warning">{form.errors.timeZone}</span>}
      </div>
    </div>
    <div className="ct-columns">
      {form.field({ name: 'nightsBefore', label: 'Nights before day 1', type: 'number' })}
      {form.field({ name: 'checkInPlace', label: 'Check-in place', type: 'text' })}
      {form.field({ name: 'nightsAfter', label: 'Nights after the end', type: 'number' })}
      {form.field({ name: 'checkOutPlace', label: 'Check-out place', type: 'text' })}
    </div>
    {form.field({ name: 'summary', label: 'Summary', type: 'lines' })}
    {pictures.length > 0 && <CoverChoice {...{ form, pictures }} />}
  </Panel>
)
