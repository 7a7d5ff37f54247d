import { Link } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { tripOf } from '@/features/sales/bookings/describe'
import { MAX_STARS } from '@/features/trips/reviews/limits'
import { openWithholding, reviewStates } from '@/features/trips/reviews/rules'
import { formatDay } from '@/lib/base/day'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Review } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import { Facts } from '../panels/facts'
import { Badge, Panel } from '../panels/panel'
import './reviews.css'

const standings = {
  shown: { tone: 'good', text: 'Its author allows it, and it counts in the tour’s rating.' },
  withheld: { tone: 'warning', text: 'The tour’s page says only that a review is withheld.' },
  private: { tone: 'plain', text: 'Its author does not allow it to be shown.' },
} as const

const WITHOUT_PAGE = {
  tone: 'plain',
  text: 'Its author allows it, but no visitor sees it: this tour has no published page.',
} as const

const dayOf = (instant?: string | null) => formatDay(operatorDay(new Date(instant ?? 0)))

const pathTo = ({ id }: Review, action: string) => `/api/reviews/${id}/${action}`

const Answer = ({ review }: { review: Review }) => (
  <Panel title="Your answer">
    {review.answer ? (
      <p className="ct-said">{review.answer}</p>
    ) : (
      <p className="ct-muted">An answer stands under the review, wherever that is shown.</p>
    )}
    <div className="ct-row">
      <ActionForm
        label={review.answer ? 'Change the answer' : 'Answer'}
        path={pathTo(review, 'answer')}
        fixed={{ replaces: review.answer ?? '' }}
        inputs={[
          {
            name: 'answer',
            label: 'Your answer',
            type: 'lines',
            required: true,
            initial: review.answer ?? '',
            hint: 'It is public. Use the name that they chose, and nothing from their booking.',
          },
        ]}
      />
      {review.answer && (
        <ActionButton
          label="Remove the answer"
          path={pathTo(review, 'answer')}
          body={{ answer: '', replaces: review.answer }}
          question="The review stays, without your answer."
        />
      )}
    </div>
  </Panel>
)

const Withholding = ({ review }: { review: Review }) => (
  <Panel title="Withholding">
    <p className="ct-muted">
      Withhold a review that is abusive or unlawful, gives away someone’s personal details, or is
      not about the trip. Hiding a review because it is negative misleads buyers, and EU law forbids
      it.
    </p>
    {review.withholdings?.map(({ id, reason, by, at, liftedAt }) => (
      <p key={id} className="ct-said">
        <b className="ct-line">
          Withheld on {dayOf(at)} by {by}
          {liftedAt && `, until ${dayOf(liftedAt)}`}
        </b>
        {reason}
      </p>
    ))}
    <div className="ct-row">
      {openWithholding(review) ? (
        <ActionButton label="Stop withholding" path={pathTo(review, 'stop-withholding')} />
      ) : (
        <ActionForm
          label="Withhold"
          path={pathTo(review, 'withhold')}
          inputs={[
            {
              name: 'reason',
              label: 'Reason',
              type: 'lines',
              required: true,
              hint: 'It is kept with your name, and the review’s author can read it.',
            },
          ]}
        />
      )}
    </div>
  </Panel>
)

export async function ReviewOverview({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const review = await findOrRefuse(req, 'reviews', id)
  if (!review.status) return <p className="ct-muted">This review has been erased.</p>
  const booking = await findOrRefuse(req, 'bookings', idOf(review.booking))
  const trip = await tripOf(req, booking)
  const { _status } = await findOrRefuse(req, 'tours', idOf(review.tour))
  const { tone, text } =
    review.status === 'shown' && _status !== 'published' ? WITHOUT_PAGE : standings[review.status]
  return (
    <div className="ct-stack ct-narrow ct-review">
      <div className="ct-row">
        <Badge tone={tone}>{reviewStates[review.status]}</Badge>
        <span className="ct-grow">{text}</span>
        {review.isUnread && (
          <ActionButton label="Mark as read" path={pathTo(review, 'mark-read')} />
        )}
      </div>
      <Panel title={`${review.stars} of ${MAX_STARS} stars`}>
        <blockquote>{review.text}</blockquote>
        <Facts
          facts={{
            Trip: `${trip.title}, ${trip.dates}`,
            Booking: (
              <Link href={`/admin/collections/bookings/${booking.id}`} prefetch={false}>
                {booking.name} ({booking.reference})
              </Link>
            ),
            Written: dayOf(review.createdAt),
            Permission: `${review.isPermitted ? 'Given' : 'Refused or withdrawn'} on ${dayOf(review.permissionAt)}`,
          }}
        />
      </Panel>
      <Answer review={review} />
      <Withholding review={review} />
    </div>
  )
}
