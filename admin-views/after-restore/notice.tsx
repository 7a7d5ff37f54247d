import { Banner, Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { countLostBookings } from '@/features/office/after-restore/lost-bookings'
import { nightlyProblem } from '@/features/platform/backup/nightly'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { count } from '@/lib/base/words'

/** Notices for the Today screen: an unconfirmed restore, and a failed backup. */
export async function BackupNotices({ req, isOwner }: { req: PayloadRequest; isOwner: boolean }) {
  const [restore, lost, problem] = await Promise.all([
    openRestore(req),
    countLostBookings(req),
    nightlyProblem(req.payload),
  ])
  return (
    <>
      {(restore || lost > 0) && (
        <section className="ct-panel ct-urgent" aria-label="After the restore">
          <h2>The site was restored from a backup</h2>
          <p>
            {restore && 'No refund and no waiting mail goes out until an owner has checked it. '}
            {lost > 0 &&
              `${count(lost, 'booking that was made since is', 'bookings that were made since are')} missing.`}
          </p>
          {isOwner && (
            <Link href="/admin/after-restore" prefetch={false}>
              Go through the check
            </Link>
          )}
        </section>
      )}
      {problem && <Banner type="error">The last nightly backup needs a look. {problem}</Banner>}
    </>
  )
}
