import { departurePath, type DepartureTab } from '@/features/catalog/departures/addresses'
import type { DepartureSummary } from '@/features/catalog/departures/summaries'
import { stillOwedCents } from '@/features/sales/amendments/cancellation-rules'
import { needsLink } from '@/features/sales/booking-files/send-links'
import { notesAwaited } from '@/features/sales/reminders/schedule'
import { daysBetween, type Day } from '@/lib/base/day'
import { sumBy } from '@/lib/base/lists'
import { formatEuros } from '@/lib/base/money'
import { count, withAnd } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { SHOWN_DAYS } from './departure-tasks'
import { adminPath, countdown } from './task-list'

export type Situation = DepartureSummary & {
  bookings: Booking[]
  /** In the departure's time zone. */
  today: Day
  minimum?: { minimumGroup: number; decideBy: Day }
}

/** With `href`, it is something to do, and that is where. */
export type NextStep = { text: string; href?: string }

const HAND_OVER_DAYS = 14

function afterCancelling({ departure, bookings }: Situation): NextStep {
  const href = departurePath(departure.id)
  const left = bookings.filter(({ status }) => status === 'confirmed').length
  if (left) return { text: `Move or refund ${count(left, 'booking')}.`, href }
  const cents = sumBy(bookings, stillOwedCents)
  return cents > 0
    ? { text: `Pay back the ${formatEuros(cents)} that you still owe.`, href }
    : { text: 'Nothing is left to do.' }
}

function decision({ minimum, sold, today }: Situation) {
  if (!minimum || sold >= minimum.minimumGroup) return undefined
  const days = daysBetween(today, minimum.decideBy)
  if (days > SHOWN_DAYS.before || days < -SHOWN_DAYS.after) return undefined
  return `Decide whether it runs: it has ${sold} of the ${minimum.minimumGroup} needed. To cancel it: ${countdown(today, minimum.decideBy)}.`
}

function whileWaiting({ state, seatsLeft, sold, minimum, departure, today }: Situation) {
  if (state === 'over') return 'Nothing is left to do.'
  if (state === 'running') return 'Nothing to do: the trip has begun.'
  const missing = (minimum?.minimumGroup ?? 0) - sold
  const start = `It starts in ${count(daysBetween(today, departure.startDate), 'day')}.`
  if (!seatsLeft) return `Nothing to do now. ${start}`
  const needs = missing > 0 ? ` It needs ${count(missing, 'more traveller')} to run.` : ''
  return `${count(seatsLeft, 'seat is', 'seats are')} left to sell.${needs} ${start}`
}

/** The most urgent thing about one departure. */
export function nextForDeparture(situation: Situation): NextStep {
  const { departure, state, bookings, sold, today } = situation
  const on = (tab: DepartureTab, text: string) => ({ text, href: departurePath(departure.id, tab) })
  if (state === 'cancelled') return afterCancelling(situation)
  if (state === 'copied')
    return on(
      'form',
      `Check the dates and price of this copy, then untick Unlisted${departure.isSample ? ' and Sample' : ''} to sell it.`,
    )

  const days = daysBetween(today, departure.startDate)
  const toDecide = days > 0 && decision(situation)
  if (toDecide) return on('bookings', toDecide)
  const late = bookings.filter(
    ({ status, dueCents, nextDueDate }) =>
      status === 'confirmed' && (dueCents ?? 0) > 0 && nextDueDate && nextDueDate < today,
  ).length
  if (late) return on('bookings', `Chase ${count(late, 'overdue payment')}.`)
  const links = state === 'over' ? 0 : bookings.filter(needsLink).length
  if (links) return on('bookings', `Send ${count(links, 'imported booking')} the private link.`)
  const notes = sold ? notesAwaited(departure, days) : []
  if (notes.length) return on('form', `Fill in the ${withAnd(notes)} for the travellers.`)
  if (state === 'unpublished')
    return { text: 'Publish the tour to sell it.', href: adminPath('tours', idOf(departure.tour)) }
  if (sold && days > 0 && days <= HAND_OVER_DAYS)
    return on('travellers', `Check the manifest: the trip starts in ${count(days, 'day')}.`)
  return { text: whileWaiting(situation) }
}
