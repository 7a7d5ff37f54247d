import { Banner, Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { retentionTimes } from '@/features/office/retention/times'

export const RetentionNotice = async ({ req }: { req: PayloadRequest }) =>
  (await retentionTimes(req)).isInForce ? null : (
    <Banner type="info">
      Inquiries, waiting-list entries, unpaid checkouts and unconfirmed subscribers are kept for
      ever until you agree to a time for each.{' '}
      <Link href="/admin/retention" prefetch={false}>
        See what would be deleted
      </Link>
    </Banner>
  )
