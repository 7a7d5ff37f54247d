import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { reviewOf } from '@/features/office/after-restore/review'
import { openRestore, type Restore } from '@/features/platform/backup/restore-hold'
import { env } from '@/lib/env'
import { ConfirmNumbers } from '../invoices/confirm-numbers'
import { Facts } from '../panels/facts'
import { formatMoment } from '../panels/format-moment'
import { Panel } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import { Table, text } from '../panels/table'
import { Decision } from './decision'
import { HeldMail } from './held-mail'
import { LostBookings } from './lost-bookings'
import { Found, HeldRefunds } from './money'

const Sentences = ({ lines }: { lines: string[] }) => (
  <ul className="ct-sentences">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
)

const unknowable = ({ replacedOwnData }: Restore) => [
  'Bank transfers, cash, and refunds paid by hand. Compare the ledger with your bank statement.',
  'Cancellations, moves, notes, travel details, settings and edits to the site.',
  'Inquiries, sign-ups, waiting-list entries, new accounts and advertising campaigns.',
  'Announcements that were sent. An announcement that shows as a draft may already have been sent.',
  ...(replacedOwnData
    ? []
    : [
        'Who unsubscribed, withdrew consent or was erased, and which private links were revoked.',
        'Which accounts were deleted or given a lower role, and which passwords were changed.',
      ]),
]

async function Check({ req, restore }: { req: PayloadRequest; restore: Restore }) {
  const review = await reviewOf(req, restore)
  const { providers, mail, announcements, refunds, shown } = review
  const { notify } = await req.payload.findGlobal({ slug: 'mail-settings', req })
  const moment = (at: Date) => formatMoment(at.toISOString(), env().TIME_ZONE)
  return (
    <>
      <Facts
        facts={{ 'Backup made': moment(restore.since), Restored: moment(restore.restoredAt) }}
      />
      {restore.lost.length > 0 && (
        <Panel title="Lost with the secret">
          <Sentences lines={restore.lost} />
        </Panel>
      )}
      <Found {...review} />
      <LostBookings req={req} />
      <HeldRefunds {...review} />
      <HeldMail {...review} />
      <ConfirmNumbers req={req} isOwner />
      <Panel title="Who can sign in">
        <Table
          label="Accounts"
          rows={review.accounts}
          empty=""
          columns={{
            Account: ({ id, email }) =>
              text(
                <Link href={`/admin/collections/users/${id}`} prefetch={false}>
                  {email}
                </Link>,
              ),
            Name: ({ name }) => text(name),
            Role: ({ role }) => role,
          }}
        />
        <p className="ct-muted">Delete the account of anyone who has left.</p>
        {Boolean(notify?.length) && (
          <p>
            <Link href="/admin/globals/mail-settings" prefetch={false}>
              Notifications
            </Link>{' '}
            about bookings and inquiries go to {notify?.map(({ email }) => email).join(', ')}.
          </p>
        )}
      </Panel>
      <Panel title="Carried forward">
        {restore.carried.length ? (
          <Sentences lines={restore.carried} />
        ) : (
          <p className="ct-muted">
            {restore.replacedOwnData
              ? 'Nothing had been revoked since the backup.'
              : 'Nothing: this install held no later data of the same site.'}
          </p>
        )}
      </Panel>
      <Panel title="What cannot be known">
        <p>Unless it is named above, none of this is here if it happened after the backup:</p>
        <Sentences lines={unknowable(restore)} />
      </Panel>
      <Panel title="Lift the hold">
        <Decision
          shown={shown}
          waitsFor={providers.asked.filter(({ done }) => !done).map(({ label }) => label)}
          refundCents={refunds.flatMap(({ status, amountCents }) =>
            status === 'requested' ? amountCents : [],
          )}
          groups={mail
            .filter(({ group, total }) => total || (group === 'announcements' && announcements[0]))
            .map(({ group, label, total }) => ({ group, label, total }))}
        />
      </Panel>
    </>
  )
}

export const AfterRestoreView = staffView({
  title: 'After the restore',
  intro:
    'A restore puts the site’s records back as they were. It does not undo payments, sent mail or what people did since the backup. This is what the site has found out about that time.',
  allow: 'owner',
  render: async (req) => {
    const restore = await openRestore(req)
    return restore ? (
      <Check {...{ req, restore }} />
    ) : (
      <>
        <p>Nothing is on hold.</p>
        <LostBookings req={req} />
      </>
    )
  },
})
