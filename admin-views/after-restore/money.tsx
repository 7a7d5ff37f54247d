import { Banner, Link } from '@payloadcms/ui'
import type { Review } from '@/features/office/after-restore/review'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { loaded } from '@/lib/cms/relation'
import type { Payment } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { Badge, Panel } from '../panels/panel'
import { Table, text } from '../panels/table'

function bookingCell(relation: Payment['booking']) {
  const booking = loaded(relation)
  if (!booking) return 'Not in the backup'
  return (
    <>
      <Link href={`/admin/collections/bookings/${booking.id}`} prefetch={false}>
        {booking.name} ({booking.reference})
      </Link>{' '}
      {booking.needsAttention && <Badge tone="warning">Needs a look</Badge>}
    </>
  )
}

const ProviderState = ({
  label,
  done,
  error,
  left,
  refused,
  listRefused,
}: Review['providers']['asked'][number]) => (
  <>
    {!done && error ? (
      <Banner type="error">
        {label} cannot be reached, so this list is not complete. The site keeps asking. {error}
      </Banner>
    ) : (
      <p role="status">
        <Badge tone={done ? 'good' : 'warning'}>{label}</Badge>{' '}
        {done ? 'has answered.' : `is being asked: ${count(left, 'payment')} to go.`}
      </p>
    )}
    {listRefused && (
      <Banner type="error">
        {label} will not list its payments since the backup, so look for them in its dashboard.{' '}
        {listRefused}
      </Banner>
    )}
    {refused && (
      <Banner type="error">
        {label} would not show {refused.join(', ')}. Look there yourself before you refund.
      </Banner>
    )}
  </>
)

export const Found = ({ providers, found }: Review) => (
  <Panel title="Found at the providers, and recorded">
    {providers.asked.map((provider) => (
      <ProviderState key={provider.label} {...provider} />
    ))}
    {providers.notSetUp.map((label) => (
      <Banner key={label} type="error">
        The archive has real payments at {label}, whose live keys are not set here. Set them and
        restart the site, and it will be checked then.
      </Banner>
    ))}
    <Table
      label="Found at the providers"
      rows={found}
      empty="No payment, refund or dispute since the backup has been found."
      columns={{
        Booking: ({ booking }) => text(bookingCell(booking)),
        Amount: ({ amountCents, currency }) =>
          currency === 'eur'
            ? formatEuros(amountCents)
            : `${amountCents / 100} ${currency.toUpperCase()}`,
        What: ({ id, kind }) => (
          <Link href={`/admin/collections/payments/${id}`} prefetch={false}>
            {entryKinds[kind]}
          </Link>
        ),
        Through: ({ provider }) => paymentMethods[provider],
      }}
    />
  </Panel>
)

export const HeldRefunds = ({ refunds }: Review) => (
  <Panel title="Refunds on hold">
    {!refunds.length && <p className="ct-muted">There are none.</p>}
    {refunds.map(({ id, booking, amountCents, reason, status }) => (
      <div key={id} className="ct-row ct-box">
        <p className="ct-grow">
          <b>{formatEuros(amountCents)}</b> to {bookingCell(booking)}
          <span className="ct-muted ct-line">
            {reason}.{' '}
            {status === 'requested'
              ? 'It goes out when you lift the hold.'
              : 'You must pay it by hand. First check whether your bank has already paid it.'}
          </span>
        </p>
        {status === 'requested' && (
          <ActionButton
            label="Drop this refund"
            path={`/api/refunds/${id}/drop`}
            question={`The ${formatEuros(amountCents)} will not be refunded. The traveller is not told.`}
          />
        )}
      </div>
    ))}
  </Panel>
)
