'use client'
import { Banner, useDocumentInfo } from '@payloadcms/ui'
import { useState } from 'react'
import type { ShownSchedule } from '@/features/catalog/schedules/schema'
import { now } from '@/lib/base/clock'
import { formatMoment } from '../panels/format-moment'
import { useTimeZone } from '../times/zone'
import './schedules.css'
import { useSchedules } from './use-schedules'

function Sentence({ action, at, problem }: ShownSchedule) {
  const { hasPublishedDoc } = useDocumentInfo()
  const moment = formatMoment(at, useTimeZone())
  if (problem)
    return (
      <>
        <b>
          Not {action}ed on {moment}.
        </b>{' '}
        {problem} Put that right, then {action} it or set a new time.
      </>
    )
  if (action === 'unpublish') return <b>Leaves the site on {moment}.</b>
  return (
    <>
      <b>Goes live on {moment}</b>, as the draft stands then. Whatever anyone types here before that
      goes live with it.{hasPublishedDoc && ' Until then visitors see the published version.'}
    </>
  )
}

/** Above the form, where nobody can edit a scheduled record without seeing it. */
export function ScheduleNotice() {
  const { schedules = [] } = useSchedules()

  // Payload's own status does not learn that the job has run.
  const [shown, setShown] = useState(schedules)
  const [done, setDone] = useState<ShownSchedule>()
  if (JSON.stringify(shown) !== JSON.stringify(schedules)) {
    const isGone = ({ action }: ShownSchedule) => !schedules.some((each) => each.action === action)
    setDone(shown.findLast((each) => !each.problem && new Date(each.at) <= now() && isGone(each)))
    setShown(schedules)
  }

  if (!schedules.length && !done) return null
  return (
    <div className="ct-schedule-notice" role="status">
      {done && (
        <Banner type="info">
          The time to {done.action} has come. <a href="">Reload</a> to see the present status.
        </Banner>
      )}
      {schedules.map((schedule) => (
        <Banner key={schedule.action} type={schedule.problem ? 'error' : 'info'}>
          <Sentence {...schedule} />
        </Banner>
      ))}
    </div>
  )
}
