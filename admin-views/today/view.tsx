import { Gutter } from '@payloadcms/ui'
import type { AdminViewServerProps } from 'payload'
import { formatDay } from '@/lib/base/day'
import { hasRole } from '@/lib/cms/access'
import { operatorDay } from '@/lib/env/operator-day'
import { SecondFactorNotice } from '../accounts/notices'
import { EditorsDay } from './editors-day'
import { Today } from './today'
import './today.css'

/** The admin's home page. Payload puts its shell around this one, and asks for a sign-in first. */
export function TodayView({ initPageResult: { req } }: AdminViewServerProps) {
  const { payload, user } = req
  if (!hasRole(user, 'editor')) return null
  return (
    <Gutter className="ct-view ct-today">
      <div className="ct-today-head">
        <h1>Today</h1>
        <p className="ct-muted">{formatDay(operatorDay())}</p>
      </div>
      <SecondFactorNotice user={user} />
      {hasRole(user, 'staff') ? <Today {...{ payload, user }} /> : <EditorsDay req={req} />}
    </Gutter>
  )
}
