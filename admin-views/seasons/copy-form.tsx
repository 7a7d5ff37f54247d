'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import type { Keep } from '@/features/office/seasons/schema'
import { reasonFor } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { ActionButton, reportFailure } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'
import { LabelledSelect, type Option } from '../panels/labelled-select'
import { CopyRow } from './copy-row'
import { COPY_PATH, useCopyPlan, type Source } from './use-copy-plan'

type Props = { year: number; sources: Source[]; mayCopyCosts: boolean }

const KEEP: Option[] = [
  ['weekday', 'The same weekday'],
  ['date', 'The same date'],
]

const Tick = (props: { label: string; value: boolean; onChange: (value: boolean) => void }) => (
  <ActionInput
    input={{ name: props.label, label: props.label, type: 'checkbox' }}
    value={props.value}
    onChange={(value) => props.onChange(Boolean(value))}
  />
)

export function CopyForm({ year, sources, mayCopyCosts }: Props) {
  const [tour, setTour] = useState('')
  const [keep, setKeep] = useState<Keep>('weekday')
  const [onSale, setOnSale] = useState(false)
  const [withCosts, setWithCosts] = useState(false)
  const router = useRouter()
  const shown = sources.filter((source) => !tour || source.tour === tour)
  const { rows, error, isCurrent, askAgain, change } = useCopyPlan(shown, keep)
  const copies = rows.flatMap(({ copy }) => (copy && !copy.existing ? copy : []))
  const problems = rows.filter(({ problem }) => problem).length
  const isAnyTicked = rows.some(({ edit }) => edit.isTicked)
  const ids = shown.map(({ id }) => id)
  const departures = copies.map(({ id, updatedAt, terms: { startDate, priceCents } }) => ({
    ...{ id, updatedAt, startDate, priceCents },
  }))

  function onFailure(failure: unknown) {
    reportFailure(failure)
    askAgain()
    router.refresh()
  }

  return (
    <>
      <div className="ct-fields ct-dates">
        <LabelledSelect
          label="Tour"
          options={[['', 'All tours'], ...new Map(sources.map((each) => [each.tour, each.title]))]}
          value={tour}
          onChange={setTour}
        />
        <LabelledSelect
          label={`In ${year + 1}, start on`}
          options={KEEP}
          value={keep}
          onChange={(value) => setKeep(value as Keep)}
        />
      </div>
      <div className="ct-row">
        <Button
          buttonStyle="secondary"
          margin={false}
          onClick={() => change(ids, { isTicked: !isAnyTicked })}
        >
          {isAnyTicked ? 'Untick all' : 'Tick all'}
        </Button>
      </div>
      {Boolean(error) && (
        <div className="ct-row" role="alert">
          <p className="ct-copy-problem">
            {reasonFor(error) || 'The server could not be reached.'}
          </p>
          <Button buttonStyle="secondary" margin={false} onClick={() => onFailure(error)}>
            Try again
          </Button>
        </div>
      )}
      <ul className="ct-copies" aria-label="Departures to copy" aria-busy={!isCurrent && !error}>
        {rows.map((row) => (
          <CopyRow
            key={row.source.id}
            {...row}
            onChange={(edit) => change([row.source.id], edit)}
          />
        ))}
      </ul>
      <div className="ct-stack">
        <p className="ct-muted">
          A copy gets the seats, the minimum group, the fees, the policy and the preparation guide.
          It gets no coordinator, meeting point, documents or extras of its own.
        </p>
        <Tick label="Put them on sale at once" value={onSale} onChange={setOnSale} />
        {mayCopyCosts && (
          <Tick label="Copy the planned costs too" value={withCosts} onChange={setWithCosts} />
        )}
        <div className="ct-row">
          <ActionButton
            primary
            label={copies.length ? `Add ${count(copies.length, 'departure')}` : 'Add departures'}
            path={COPY_PATH}
            body={{ departures, onSale, withCosts }}
            disabled={!isCurrent || !copies.length || problems > 0}
            question={
              onSale
                ? 'Visitors can book them at once, at the prices shown.'
                : 'They stay off the site until you untick Unlisted on them.'
            }
            onDone={() => router.push(`/admin/season?year=${year + 1}`)}
            onFailure={onFailure}
          />
          <p role="status" className="ct-copy-problem">
            {problems > 0 && `Correct or untick ${count(problems, 'row')} first.`}
          </p>
        </div>
      </div>
    </>
  )
}
