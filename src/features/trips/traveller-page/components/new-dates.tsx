'use client'
import { useState } from 'react'
import { api } from '@/lib/base/api-client'
import { formatDay, type Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { Dialog } from '@/ui/dialog'
import { Rows } from '@/ui/rows'
import { useRequest } from './use-request'

type Props = {
  token: string
  dates: string
  formerDates: string
  answerBy: Day
  isLate: boolean
  refundCents: number
}

/** Asks the booker to accept dates that we have changed, or to leave. */
export function NewDates({ token, dates, formerDates, answerBy, isLate, refundCents }: Props) {
  const [isLeaving, setIsLeaving] = useState(false)
  const send = (answer: string) => () =>
    api(`/api/my-booking/new-dates?token=${token}`, { answer, dates, refundCents })
  const accept = useRequest(send('accept'), 'Thank you. The new dates are yours.')
  const leave = useRequest(send('leave'), 'Your booking is cancelled')
  const refund = formatEuros(refundCents)
  return (
    <section className="stack no-print new-dates">
      <h2>We have changed the dates</h2>
      <Rows
        rows={[
          ['They were', formerDates],
          ['They are now', dates],
        ]}
      />
      <p>
        It costs you nothing more. You can accept the new dates, or leave and get back all that you
        have paid.{' '}
        {isLate
          ? `We asked for your answer by ${formatDay(answerBy)}, and still need it.`
          : `Please answer by ${formatDay(answerBy)}.`}{' '}
        If we hear nothing, your booking stands and we will get in touch.
      </p>
      {accept.problem && <p className="error">{accept.problem}</p>}
      <form className="actions" {...accept.formProps}>
        <button className="button primary" aria-disabled={accept.busy}>
          {accept.busy ? 'Sending...' : 'Accept the new dates'}
        </button>
        <button
          type="button"
          className="button"
          aria-haspopup="dialog"
          onClick={() => setIsLeaving(true)}
        >
          Leave with a full refund
        </button>
      </form>
      <Dialog title="Leave with a full refund" open={isLeaving} onClose={() => setIsLeaving(false)}>
        <p>This cancels the booking for your whole party, and cannot be undone.</p>
        <form className="form" {...leave.formProps}>
          {leave.problem && <p className="error">{leave.problem}</p>}
          <button className="button primary" aria-disabled={leave.busy}>
            {leave.busy ? 'Sending...' : `Cancel and get ${refund} back`}
          </button>
        </form>
      </Dialog>
    </section>
  )
}
