import { Gutter } from '@payloadcms/ui'
import type { AdminViewServerProps } from 'payload'
import { contentTasks } from '@/features/office/today/content-tasks'
import { formatDay } from '@/lib/base/day'
import { hasRole } from '@/lib/cms/access'
import { operatorDay } from '@/lib/env/operator-day'
import { SecondFactorNotice } from '../accounts/notices'
import { StatementLink } from '../bank-statements/link'
import { LinkButton } from '../panels/link-button'
import { TaskLists } from './task-lists'
import { Today } from './today'
import './today.css'

const forStaff = (
  <>
    <LinkButton label="Enter a booking" href="/admin/enter-booking" />
    <StatementLink />
  </>
)

const forEditors = (
  <>
    <LinkButton label="Add a tour" href="/admin/collections/tours/create" />
    <LinkButton label="Write an article" href="/admin/collections/articles/create" />
    <LinkButton label="Upload photos" href="/admin/collections/gallery-images" />
  </>
)

/** The admin's home page. Payload puts its shell around this one, and asks for a sign-in first. */
export async function TodayView({ initPageResult: { req } }: AdminViewServerProps) {
  const { payload, user } = req
  if (!hasRole(user, 'editor')) return null
  const isStaff = hasRole(user, 'staff')
  return (
    <Gutter className="ct-view ct-today">
      <div className="ct-row">
        <div className="ct-today-head">
          <h1>Today</h1>
          <p className="ct-muted">{formatDay(operatorDay())}</p>
        </div>
        {isStaff ? forStaff : forEditors}
      </div>
      <SecondFactorNotice user={user} />
      {isStaff ? <Today {...{ payload, user }} /> : <TaskLists lists={await contentTasks(req)} />}
    </Gutter>
  )
}
