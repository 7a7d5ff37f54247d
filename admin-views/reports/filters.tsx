import { Button, useDebouncedEffect } from '@payloadcms/ui'
import { useId, useState } from 'react'
import { GENERAL, tourNamed } from '@/features/office/reports/filter-rules'
import type { InquiryReport } from '@/features/office/reports/inquiries'
import { DEFAULT_DAYS, lastDays } from '@/features/office/reports/period'
import { channels } from '@/lib/base/traffic/channels'
import { withCommas } from '@/lib/base/words'
import { LabelledSelect, type Option } from '../panels/labelled-select'
import { Panel } from '../panels/panel'
import { useUrlState } from '../panels/use-url-state'
import { useReportSettings } from './settings'
import { FILTERS } from './use-reports'

const TYPING_MS = 350

type Field = { name: string; label: string }

/** An input that writes its value to the URL once the typing has paused. */
function DebouncedInput({
  name,
  label,
  type,
  fallback = '',
}: Field & { type: 'search' | 'date'; fallback?: string }) {
  const urlState = useUrlState()
  const id = useId()
  const [typed, setTyped] = useState<string>()
  const stored = urlState.get(name)
  const [seen, setSeen] = useState(stored)
  if (stored !== seen) {
    setSeen(stored)
    if (stored !== typed) setTyped(undefined)
  }
  useDebouncedEffect(
    () => {
      // Ignore a date while its year is half typed.
      const isWhole = type !== 'date' || !typed || typed.startsWith('20')
      if (typed !== undefined && isWhole) urlState.change({ [name]: typed, page: undefined })
    },
    [typed],
    TYPING_MS,
  )
  return (
    <div className="ct-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type={type}
        maxLength={200}
        value={typed ?? (stored || fallback)}
        onChange={({ target }) => setTyped(target.value)}
      />
    </div>
  )
}

function Dates({ inquiries }: { inquiries?: InquiryReport }) {
  const urlState = useUrlState()
  const { today } = useReportSettings()
  const last = (days: number) => `${lastDays(days, today).from}/${today}`
  const presets: Option[] = [
    [last(1), 'Today'],
    [last(7), 'Last 7 days'],
    ['/', `Last ${DEFAULT_DAYS} days`],
    [last(90), 'Last 90 days'],
    [last(365), 'Last 365 days'],
    [`/${today}`, 'All time'],
  ]
  const value = `${urlState.get('dateFrom')}/${urlState.get('dateTo')}`
  return (
    <>
      <LabelledSelect
        label="Period"
        value={value}
        options={
          presets.some(([key]) => key === value) ? presets : [...presets, [value, 'Chosen dates']]
        }
        onChange={(preset) => {
          const [dateFrom, dateTo] = preset.split('/')
          urlState.change({ dateFrom, dateTo, page: undefined })
        }}
      />
      <DebouncedInput
        name="dateFrom"
        label="From Date"
        type="date"
        fallback={inquiries?.period.from}
      />
      <DebouncedInput name="dateTo" label="To Date" type="date" fallback={inquiries?.period.to} />
    </>
  )
}

export const PeriodPicker = (props: { inquiries?: InquiryReport }) => (
  <div className="ct-fields ct-dates">
    <Dates {...props} />
  </div>
)

export function FiltersAndSearch({ inquiries }: { inquiries?: InquiryReport }) {
  const urlState = useUrlState()
  const choice = (name: string) => ({
    value: urlState.get(name),
    onChange: (value: string) => urlState.change({ [name]: value, page: undefined }),
  })
  const tours = (inquiries?.tours ?? []).map(({ slug, title }): Option => [slug, title])
  return (
    <Panel title="Filters & Search">
      <div className="ct-fields">
        <Dates inquiries={inquiries} />
        <LabelledSelect
          label="Tour Interest"
          {...choice('tour')}
          value={
            tourNamed(urlState.get('tour'), inquiries?.tours ?? [])?.slug ?? urlState.get('tour')
          }
          options={[['', 'All tours'], ...tours, [GENERAL, 'General']]}
        />
        <DebouncedInput name="country" label="Country" type="search" />
        <LabelledSelect
          label="Channel"
          {...choice('channel')}
          options={[['', 'All channels'], ...Object.entries(channels)]}
        />
        <LabelledSelect
          label="Email Status"
          {...choice('verified')}
          options={[
            ['', 'All statuses'],
            ['verified', 'Verified'],
            ['unverified', 'Unverified'],
          ]}
        />
        <DebouncedInput name="search" label="Search" type="search" />
      </div>
      {FILTERS.some(urlState.get) && (
        <div className="ct-row">
          <span role="status">
            {inquiries &&
              `${withCommas(inquiries.totalInquiries)} of ${withCommas(inquiries.allInquiries)} results`}
          </span>
          <Button
            buttonStyle="secondary"
            margin={false}
            onClick={() =>
              urlState.change(
                Object.fromEntries([...FILTERS, 'page'].map((name) => [name, undefined])),
              )
            }
          >
            Clear Filters
          </Button>
        </div>
      )}
    </Panel>
  )
}
