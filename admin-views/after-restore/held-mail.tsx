import { Link } from '@payloadcms/ui'
import { Fragment } from 'react'
import type { Review } from '@/features/office/after-restore/review'
import { HELD_AFTER_RESTORE } from '@/features/platform/mail/store'
import { listWhere } from '../panels/figures'
import { Panel } from '../panels/panel'
import { Table, text } from '../panels/table'

export function HeldMail({ mail, announcements }: Review) {
  const groups = mail.filter(({ total }) => total)
  return (
    <Panel title="Mail on hold">
      <p className="ct-muted">
        {groups.length || announcements.length
          ? 'It may already have been sent before the restore. Mail about anything new goes out as usual.'
          : 'There is none.'}
      </p>
      {groups.map(({ label, total, shown }) => (
        <Fragment key={label}>
          <h3>
            {label} ({total})
          </h3>
          <Table
            label={label}
            rows={shown}
            empty=""
            columns={{
              Subject: ({ id, subject }) =>
                text(
                  <Link href={`/admin/collections/messages/${id}`} prefetch={false}>
                    {subject}
                  </Link>,
                ),
              To: ({ to }) => to,
            }}
          />
          {total > shown.length && (
            <Link
              href={listWhere('messages', 'status', HELD_AFTER_RESTORE.status)}
              prefetch={false}
            >
              See all mail on hold
            </Link>
          )}
        </Fragment>
      ))}
      {announcements.map(({ id, subject }) => (
        <p key={id}>
          The announcement “{subject}” was being sent, and is stopped. If you send announcements, it
          continues from the point that it had reached in the backup.
        </p>
      ))}
    </Panel>
  )
}
