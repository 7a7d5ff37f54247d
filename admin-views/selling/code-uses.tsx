import { CopyToClipboard } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { HOLDING } from '@/features/sales/bookings/rules'
import { usesOf } from '@/features/sales/bookings/supplies'
import { whyNotValid } from '@/features/sales/discounts/rules'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import { listMatching, type Condition } from '../panels/figures'
import { Panel } from '../panels/panel'

export async function CodeUses({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const code = await findOrRefuse(req, 'discount-codes', id)
  const uses = await usesOf(req, code.id)
  const tourIds = (code.tours ?? []).map((tour) => idOf(tour))
  const { docs: tours } = await req.payload.find({
    collection: 'tours',
    where: { id: { in: tourIds }, _status: { equals: 'published' } },
    select: { slug: true },
    pagination: false,
    req,
  })
  const links = (tours.length ? tours.map(({ slug }) => slug) : ['tours']).map((path) =>
    siteLink(`/${path}?code=${encodeURIComponent(code.code)}`),
  )
  const bookings = listMatching(
    'bookings',
    ...['confirmed', ...HOLDING].map((status): Condition[] => [
      ['discountCode', 'equals', code.id],
      ['status', 'equals', status],
    ]),
  )
  return (
    <Panel title="Uses">
      <div className="ct-stack">
        <p>
          {uses ? (
            <a href={bookings}>{count(uses, 'booking has', 'bookings have')} this code.</a>
          ) : (
            'No booking has this code yet.'
          )}{' '}
          {code.maxUses != null &&
            `${count(Math.max(0, code.maxUses - uses), 'use is', 'uses are')} left. `}
          {whyNotValid(code, tourIds[0] ?? '', operatorDay())}
        </p>
        <p className="ct-muted">A visitor who comes by this link need not type it:</p>
        {links.map((link) => (
          <div key={link} style={{ overflowWrap: 'anywhere' }}>
            <a href={link}>{link}</a> <CopyToClipboard value={link} defaultMessage="Copy link" />
          </div>
        ))}
      </div>
    </Panel>
  )
}
