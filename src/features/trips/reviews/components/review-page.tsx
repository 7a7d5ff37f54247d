import type { PayloadRequest } from 'payload'
import styled from 'styled-components'
import { tripOf } from '@/features/sales/bookings/describe'
import { TourPlate } from '@/features/sales/checkout/components/tour-plate'
import { now } from '@/lib/base/clock'
import type { Review } from '@/payload-types'
import { Link } from '@/ui/link'
import { NoticePage } from '@/ui/notice-page'
import { TaskPage } from '@/ui/task-page'
import { openReviewLink } from '../link'
import { toPublic } from '../queries'
import { DAYS_AFTER, mayReview, openWithholding } from '../rules'
import { PermissionForm, ReviewForm } from './review-forms'
import { ReviewQuote, reviewStyles } from './review-quote'

const Sheet = styled.div`
  ${reviewStyles}

  .rate > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-left: -6px;
  }

  .rate label {
    position: relative;
    padding: 6px;
  }

  .rate input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline-offset: -2px;
    appearance: none;
    cursor: pointer;
  }

  .rate label:has(:checked) svg,
  .rate label:has(~ label :checked) svg {
    fill: var(--text);
  }

  .rate .small {
    margin-left: 8px;
  }
`

function Standing({ review }: { review: Review }) {
  if (!review.isPermitted)
    return <p>Only our staff can read your review. It is not on our website.</p>
  const withheld = openWithholding(review)
  if (!withheld)
    return <p>You have allowed us to show your review on our website, as it stands here.</p>
  return (
    <p>
      We have withheld your review from our website. Our reason: “{withheld.reason}” If you
      disagree, please <Link href="/contact">write to us</Link>.
    </p>
  )
}

/** Where a traveller writes their review, and later gives or withdraws their permission. */
export async function ReviewPage({ req, token }: { req: PayloadRequest; token: string }) {
  const opened = await openReviewLink(req, token)
  if (!opened)
    return (
      <NoticePage title="This link no longer works">
        Please copy all of it from our mail. If it still does not work,{' '}
        <Link href="/contact">write to us</Link>.
      </NoticePage>
    )
  const { booking, review } = opened
  const trip = await tripOf(req, booking)
  if (!review && !mayReview(booking, trip, now()))
    return (
      <NoticePage title="This trip cannot be reviewed now">
        Travellers can write a review for {DAYS_AFTER.writeUntil} days after their trip. We would
        still like to hear from you, so please <Link href="/contact">write to us</Link>.
      </NoticePage>
    )

  const { name: operator } = await req.payload.findGlobal({ slug: 'site', depth: 0 })
  const intro = (
    <>
      <p className="lead">
        {trip.title}
        <br />
        {trip.dates}
      </p>
      <TourPlate req={req} booking={booking} />
    </>
  )
  return (
    <TaskPage title={review ? 'Thank you for your review' : 'How was your trip?'} intro={intro}>
      <Sheet className="stack">
        {review ? (
          <>
            <Standing review={review} />
            <ReviewQuote review={toPublic(review)} operator={operator} />
            <PermissionForm token={token} isPermitted={Boolean(review.isPermitted)} />
            <p className="small">The link in our mail brings you back here at any time.</p>
          </>
        ) : (
          <ReviewForm token={token} operator={operator} />
        )}
      </Sheet>
    </TaskPage>
  )
}
