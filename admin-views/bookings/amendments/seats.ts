import type { PayloadRequest } from 'payload'
import { canBeConfirmed, keepsSeats } from '@/features/sales/bookings/rules'
import { now } from '@/lib/base/clock'
import { departureOption, departuresWithRoom } from '../../departures/departure-options'
import type { Input } from '../../panels/inputs'
import type { Offered } from '../amendment-menu'
import {
  action,
  approves,
  isAmendable,
  otherRefund,
  takesMail,
  type Offers,
  type Situation,
} from './situation'

const confirm = (situation: Situation): Offered => ({
  ...action(situation, 'confirm'),
  canMail: takesMail(situation.booking),
  label: 'Confirm the seats',
  step: 'confirm',
  place: 'common',
  note: 'Confirms the booking with what has been paid. Any rest joins the balance.',
  inputs: [],
})

const hold = (situation: Situation): Offered => ({
  ...action(situation, 'extend-hold'),
  canMail: takesMail(situation.booking),
  label: keepsSeats(situation.booking, now()) ? 'Extend the hold' : 'Renew the hold',
  step: 'hold',
  place: 'common',
  note: 'Keeps the seats off sale to the end of the day that you choose.',
  inputs: [{ name: 'until', label: 'Hold the seats until', type: 'day', required: true }],
})

const keepTerms: Input = {
  name: 'keepTerms',
  label: 'We asked for this move, so no payment or refund deadline comes sooner',
  type: 'checkbox',
}

async function move(req: PayloadRequest, situation: Situation): Promise<Offered> {
  const { booking, trip } = situation
  const options = (await departuresWithRoom(req))
    .filter(({ id, free }) => id !== booking.departure && free >= booking.groupSize)
    .map(departureOption)
  return {
    ...action(situation, 'move'),
    label: 'Move to another departure',
    step: 'move',
    place: 'Trip',
    note: options.length
      ? `The seats and the money move. Extras that the other departure lacks come off.${booking.singleRooms ? ' Single rooms stay, so remove any that it cannot give.' : ''}`
      : 'No other departure has room for this party.',
    inputs: [
      { name: 'departureId', label: 'New departure', type: 'select', required: true, options },
      {
        name: 'keepPrice',
        label: 'Keep the present price',
        type: 'checkbox',
        initial: trip.isCancelled,
      },
      ...(trip.isCancelled ? [] : [keepTerms]),
    ],
  }
}

function cancel(situation: Situation): Offered {
  const { booking } = situation
  return {
    ...action(situation, 'cancel'),
    label: 'Cancel the booking',
    step: 'cancel',
    place: 'Trip',
    note: `Frees every seat of the booking, and cannot be undone.${booking.groupSize > 1 ? ' For one person, use “Drop a traveller”.' : ''}`,
    fixed: { approve: approves(situation) },
    inputs: approves(situation) && booking.paidCents ? otherRefund : [],
  }
}

export async function seatAmendments(req: PayloadRequest, situation: Situation): Promise<Offers> {
  const { status, isErased } = situation.booking
  if (status === 'cancelled') return []
  const isUnconfirmed = isAmendable(situation) && status !== 'confirmed'
  return [
    isUnconfirmed && canBeConfirmed(situation.booking) && confirm(situation),
    isUnconfirmed && status !== 'processing' && hold(situation),
    !isErased && (await move(req, situation)),
    cancel(situation),
  ]
}
