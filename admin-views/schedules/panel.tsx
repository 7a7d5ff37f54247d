'use client'
import { Button, toast, useDocumentInfo, useFormBackgroundProcessing } from '@payloadcms/ui'
import { useId, useState } from 'react'
import type { Action, ShownSchedule } from '@/features/catalog/schedules/schema'
import { api, reasonFor } from '@/lib/base/api-client'
import { clockTimeIn, zoneName } from '@/lib/base/time-zone'
import { formatMoment } from '../panels/format-moment'
import { useTimeZone } from '../times/zone'
import './schedules.css'
import { useSchedules } from './use-schedules'

const LABELS = { publish: 'Publish', unpublish: 'Unpublish' }

const small = { margin: false, size: 'small', buttonStyle: 'secondary' } as const

type Props = { action: Action; path: string; schedule?: ShownSchedule; reload: () => unknown }

function Row({ action, path, schedule, reload }: Props) {
  const id = useId()
  const timeZone = useTimeZone()
  const isAutosaving = useFormBackgroundProcessing()
  const [typed, setTyped] = useState<string>()
  const [error, setError] = useState<string>()
  const [isBusy, setIsBusy] = useState(false)

  function show(value?: string) {
    setTyped(value)
    setError(undefined)
  }

  async function send(route: string, at?: string) {
    setIsBusy(true)
    try {
      toast.success((await api<{ message: string }>(`${path}/${route}`, { action, at })).message)
      show(undefined)
    } catch (failure) {
      setError(reasonFor(failure) ?? 'The server could not be reached. Please try again.')
    }
    await reload()
    setIsBusy(false)
  }

  const edit = () => show(schedule ? clockTimeIn(timeZone, new Date(schedule.at)) : '')
  const problem = error && (
    <span id={`${id}-error`} className="ct-warning" role="alert">
      {error}
    </span>
  )

  if (typed !== undefined)
    return (
      <div className="ct-field" role="group" aria-label={LABELS[action]}>
        <label htmlFor={id}>
          {LABELS[action]} on ({zoneName(timeZone)})
        </label>
        <input
          id={id}
          type="datetime-local"
          max="9999-12-31T23:59"
          autoFocus
          value={typed}
          aria-invalid={Boolean(error)}
          aria-describedby={error && `${id}-error`}
          onChange={({ target }) => show(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            // The browser would submit the record's form.
            event.preventDefault()
            if (!isBusy && !isAutosaving) void send('schedule', typed)
          }}
        />
        {problem}
        <div className="ct-row">
          <Button
            {...small}
            buttonStyle="primary"
            disabled={isBusy || isAutosaving}
            onClick={() => void send('schedule', typed)}
          >
            Schedule
          </Button>
          <Button {...small} onClick={() => show(undefined)}>
            Close
          </Button>
        </div>
      </div>
    )

  if (!schedule)
    return (
      <Button {...small} onClick={edit}>
        {LABELS[action]} later…
      </Button>
    )

  return (
    <div className="ct-field" role="group" aria-label={LABELS[action]}>
      <span className={schedule.problem && 'ct-warning'}>
        {schedule.problem ? `Not ${action}ed` : LABELS[action]} on{' '}
        <b>{formatMoment(schedule.at, timeZone)}</b>
      </span>
      {problem}
      <div className="ct-row">
        <Button {...small} onClick={edit}>
          Change time
        </Button>
        <Button {...small} disabled={isBusy} onClick={() => void send('cancel-schedule')}>
          {schedule.problem ? 'Dismiss' : 'Cancel'}
        </Button>
      </div>
    </div>
  )
}

export function SchedulePanel() {
  const { hasPublishedDoc } = useDocumentInfo()
  const { path, schedules, reload } = useSchedules()
  if (!path || !schedules) return null
  const actions: Action[] =
    hasPublishedDoc || schedules.length ? ['publish', 'unpublish'] : ['publish']
  return (
    <section className="ct-schedule" aria-label="Schedule">
      <span className="field-label">Schedule</span>
      {actions.map((action) => (
        <Row
          key={action}
          {...{ action, path, reload }}
          schedule={schedules.find((each) => each.action === action)}
        />
      ))}
    </section>
  )
}
