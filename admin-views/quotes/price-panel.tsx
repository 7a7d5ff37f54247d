import { Panel } from '../panels/panel'
import { RowButton } from './row-button'
import { newRow, type TypedQuote } from './typed-quote'
import type { QuoteForm } from './use-quote-form'

type Props = { form: QuoteForm; policies: { id: string; name: string }[] }

const PRICED_FOR = [
  { value: 'traveller', label: 'Each traveller' },
  { value: 'party', label: 'The whole party' },
]

export function PricePanel({ form: { typed, errors, change, field, rowField }, policies }: Props) {
  const set = (lines: TypedQuote['lines']) => change({ lines }, 'lines')
  return (
    <Panel title="Price">
      <div className="ct-columns">
        {field({ name: 'priceCents', label: 'Price in euros', type: 'euros', required: true })}
        {field({
          name: 'pricedFor',
          label: 'The price is for',
          type: 'select',
          options: PRICED_FOR,
        })}
      </div>
      <div className="ct-columns">
        {field({ name: 'singleRooms', label: 'Single rooms', type: 'number' })}
        {field({ name: 'singleSupplementCents', label: 'Supplement for each', type: 'euros' })}
      </div>
      {typed.lines.map(({ id }, index) => {
        const name = `Line ${index + 1}`
        return (
          <div key={id} className="ct-quote-row ct-price-line" role="group" aria-label={name}>
            {rowField('lines', index, {
              name: 'label',
              label: 'For what',
              type: 'text',
              required: true,
            })}
            {rowField('lines', index, { name: 'count', label: 'Number', type: 'number' })}
            {/* As text, because a phone's keyboard for amounts has no minus. */}
            {rowField('lines', index, {
              name: 'amountCents',
              label: 'Euros each',
              type: 'text',
              required: true,
            })}
            <RowButton
              label="Remove"
              name={name}
              onClick={() => set(typed.lines.toSpliced(index, 1))}
            />
          </div>
        )
      })}
      {errors.lines && <p className="ct-warning">{errors.lines}</p>}
      <div className="ct-row">
        <RowButton
          label="Add a line"
          onClick={() => set([...typed.lines, newRow({ label: '', count: 1, amountCents: '' })])}
        />
        <span className="ct-muted">Such as a driver, or with a minus a discount.</span>
      </div>
      <div className="ct-columns">
        {field({
          name: 'policy',
          label: 'Policy',
          type: 'select',
          required: true,
          hint: 'When they pay, and what they get back.',
          options: policies.map(({ id, name }) => ({ value: id, label: name })),
        })}
        {field({
          name: 'bookingFeeCents',
          label: 'Booking fee in euros',
          type: 'euros',
          hint: 'For the whole party. If empty, the policy’s share.',
        })}
      </div>
    </Panel>
  )
}
