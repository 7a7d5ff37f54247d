import { formatPosition, hasPosition, readPosition } from '@/features/catalog/maps/position'
import { addDays, formatDayAndMonth, isDay } from '@/lib/base/day'
import { PositionInput } from '../maps/position-input'
import { Panel } from '../panels/panel'
import { RowButton } from './row-button'
import { newRow, type TypedQuote } from './typed-quote'
import type { QuoteForm } from './use-quote-form'

const placed = (days: TypedQuote['days']) =>
  days
    .map(({ place, position }) => ({ name: place, ...readPosition(position) }))
    .filter(hasPosition)

export function DaysPanel({ form: { typed, errors, change, rowField } }: { form: QuoteForm }) {
  const { days, startDate } = typed
  const set = (changed: TypedQuote['days']) => change({ days: changed }, 'days')
  const move = (from: number, to: number) =>
    set(days.toSpliced(from, 1).toSpliced(to, 0, ...days.slice(from, from + 1)))
  return (
    <Panel title="Itinerary">
      <p className="ct-muted">
        It becomes part of the contract. Start a line with a dash to make a list. A day’s position
        puts it on the map, and gives its sunrise and sunset.
      </p>
      {days.map((day, index) => {
        const name = `Day ${index + 1}`
        return (
          <div key={day.id} className="ct-quote-row" role="group" aria-label={name}>
            <div className="ct-row">
              <b className="ct-grow">
                {name}
                {isDay(startDate) && `, ${formatDayAndMonth(addDays(startDate, index))}`}
              </b>
              <RowButton
                label="Up"
                name={name}
                disabled={!index}
                onClick={() => move(index, index - 1)}
              />
              <RowButton
                label="Down"
                name={name}
                disabled={index === days.length - 1}
                onClick={() => move(index, index + 1)}
              />
              <RowButton label="Remove" name={name} onClick={() => set(days.toSpliced(index, 1))} />
            </div>
            <div className="ct-columns ct-wide-first">
              {rowField('days', index, {
                name: 'title',
                label: 'Title',
                type: 'text',
                required: true,
              })}
              {rowField('days', index, { name: 'place', label: 'Place', type: 'text' })}
            </div>
            <PositionInput
              position={readPosition(day.position)}
              others={[...placed(days.slice(index + 1)), ...placed(days.slice(0, index))]}
              error={errors[`days.${index}.position`]}
              onChange={(position) =>
                set(days.with(index, { ...day, position: formatPosition(position ?? {}) }))
              }
            />
            {rowField('days', index, { name: 'text', label: 'What happens', type: 'lines' })}
            {rowField('days', index, { name: 'lodging', label: 'Where one sleeps', type: 'text' })}
          </div>
        )
      })}
      {errors.days && <p className="ct-warning">{errors.days}</p>}
      <div className="ct-row">
        <RowButton
          label="Add a day"
          onClick={() =>
            set([...days, newRow({ title: '', text: '', place: '', position: '', lodging: '' })])
          }
        />
      </div>
    </Panel>
  )
}
