import { Link } from '@payloadcms/ui'
import { createLocalReq, type ServerProps } from 'payload'
import { countSubscribers } from '@/features/contacts/subscribers/queries'
import { campaignsToLookAt } from '@/features/marketing/campaigns/tasks'
import { suppliersToPay } from '@/features/office/books/tasks'
import { today } from '@/features/office/today/queries'
import type { TaskList } from '@/features/office/today/task-list'
import { formatEuros } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import { BackupNotices } from '../after-restore/notice'
import { StatementShortcut } from '../bank-statements/link'
import { PaymentNotice } from '../bookings/payment-notice'
import { MailNotice } from '../mail/mail-notice'
import { ResendAll } from '../mail/resend-all'
import { Figures, listWhere } from '../panels/figures'
import { Table, text } from '../panels/table'
import { RetentionNotice } from '../retention/retention-notice'

const Tasks = ({ heading, total, tasks, all, canResend }: TaskList) => (
  <section className="ct-stack" aria-label={heading}>
    <h2>
      {heading} ({total})
    </h2>
    <ul>
      {tasks.map(({ title, detail, href }, index) => (
        <li key={index}>
          <Link href={href} prefetch={false}>
            {title}
          </Link>
          <span className="ct-muted">{detail}</span>
        </li>
      ))}
    </ul>
    {all && total > tasks.length && (
      <Link href={all} prefetch={false}>
        See all {total}
      </Link>
    )}
    {canResend && <ResendAll />}
  </section>
)

/** The top of the admin's home page. Editors see none of it, only the shortcuts to content below. */
export async function Today({ payload, user }: ServerProps) {
  if (!hasRole(user, 'staff')) return null
  const req = await createLocalReq({}, payload)
  const [{ lists, departures }, subscribers, tasks] = await Promise.all([
    today(req),
    countSubscribers(req),
    hasRole(user, 'owner') ? campaignsToLookAt(payload) : [],
  ])
  if (tasks.length) lists.push({ heading: 'Campaigns to look at', total: tasks.length, tasks })
  const bills = hasRole(user, 'owner') ? await suppliersToPay(payload) : []
  if (bills.length) lists.push({ heading: 'Suppliers to pay', total: bills.length, tasks: bills })
  return (
    <div className="ct-view">
      <h1>Today</h1>
      <BackupNotices req={req} isOwner={hasRole(user, 'owner')} />
      <MailNotice payload={payload} />
      <PaymentNotice />
      {hasRole(user, 'owner') && <RetentionNotice req={req} />}
      {lists.length ? (
        <div className="ct-tasks">
          {lists.map((list) => (
            <Tasks key={list.heading} {...list} />
          ))}
        </div>
      ) : (
        <p className="ct-muted">Nothing needs you just now.</p>
      )}
      <StatementShortcut />
      <h2>Coming departures</h2>
      <Table
        label="Coming departures"
        rows={departures}
        empty="There are none. Add one under Departures."
        columns={{
          Departure: ({ departure }) =>
            text(
              <Link href={`/admin/departures/${departure.id}`} prefetch={false}>
                {departure.name}
              </Link>,
            ),
          Sold: ({ sold, departure }) => `${sold} of ${departure.capacity}`,
          Held: ({ held, offered }) => held + offered,
          Waiting: ({ waiting }) => waiting,
          Paid: ({ paidCents }) => formatEuros(paidCents),
          Due: ({ dueCents }) => formatEuros(dueCents),
        }}
      />
      <Figures
        figures={[
          {
            label: 'Subscribers',
            value: subscribers.total,
            href: '/admin/collections/subscribers',
          },
          {
            label: 'Confirmed subscribers',
            value: subscribers.confirmed,
            href: listWhere('subscribers', 'status', 'confirmed'),
          },
        ]}
      />
    </div>
  )
}
