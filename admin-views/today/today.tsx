import { Link } from '@payloadcms/ui'
import { createLocalReq, type PayloadRequest } from 'payload'
import { countSubscribers } from '@/features/contacts/subscribers/queries'
import { campaignsToLookAt } from '@/features/marketing/campaigns/tasks'
import { suppliersToPay } from '@/features/office/books/tasks'
import { today } from '@/features/office/today/queries'
import { formatEuros } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import { BackupNotices } from '../after-restore/notice'
import { PaymentNotice } from '../bookings/payment-notice'
import { MailNotice } from '../mail/mail-notice'
import { Figures, listWhere } from '../panels/figures'
import { Table, text } from '../panels/table'
import { RetentionNotice } from '../retention/retention-notice'
import { GuideOnHome } from '../set-up/guide'
import { TaskLists } from './task-lists'

/** Today, for staff and owners. */
export async function Today({ payload, user }: Pick<PayloadRequest, 'payload' | 'user'>) {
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
    <>
      <BackupNotices req={req} isOwner={hasRole(user, 'owner')} />
      <MailNotice payload={payload} />
      <PaymentNotice />
      {hasRole(user, 'owner') && <RetentionNotice req={req} />}
      <TaskLists lists={lists} />
      <GuideOnHome {...{ payload, user }} />
      <h2>Coming departures</h2>
      <Table
        label="Coming departures"
        stacks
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
    </>
  )
}
