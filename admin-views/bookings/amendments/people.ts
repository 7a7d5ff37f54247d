import type { PayloadRequest } from 'payload'
import { extrasOf } from '@/features/catalog/extras/queries'
import { seatPriceOn } from '@/features/catalog/policies/rules'
import { SINGLE_ROOM } from '@/features/sales/amendments/change-extras'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { standingOfKind } from '@/features/sales/statement/lines'
import { formatEuros } from '@/lib/base/money'
import type { Input } from '../../panels/inputs'
import type { Offered } from '../amendment-menu'
import {
  action,
  approves,
  isAmendable,
  otherRefund,
  travellerOptions,
  type Offers,
  type Situation,
} from './situation'

const addTraveller = (situation: Situation): Offered => ({
  ...action(situation, 'add-traveller'),
  label: 'Add a traveller',
  place: 'People',
  note: 'Takes one more seat on this departure.',
  inputs: [
    { name: 'name', label: 'Traveller’s name', type: 'text' },
    {
      name: 'priceCents',
      label: 'Another price, in euros',
      type: 'euros',
      hint: `If empty, today’s price of ${formatEuros(seatPriceOn(situation.departure, situation.today))}.`,
    },
  ],
})

function dropTraveller(situation: Situation): Offered {
  const { booking } = situation
  const options = travellerOptions(booking)
  const keepMoney: Input = {
    name: 'keepMoney',
    label: 'Count what was paid for them towards the others, with no cancellation charge',
    type: 'checkbox',
  }
  const refund = otherRefund.map((input) => ({
    ...input,
    onlyIf: input.onlyIf ?? { name: 'keepMoney', is: [false] },
  }))
  return {
    ...action(situation, 'cancel'),
    label: 'Drop a traveller',
    place: 'People',
    note: 'Frees their seat, with their room and extras. The refund follows the booking’s policy.',
    fixed: { approve: approves(situation) },
    inputs: [
      { name: 'travellerId', label: 'Who leaves', type: 'select', required: true, options },
      ...(booking.status === 'confirmed'
        ? [keepMoney, ...(approves(situation) ? refund : [])]
        : []),
    ],
  }
}

const WHOLE = 'whole'

const handOver = (situation: Situation): Offered => ({
  ...action(situation, 'hand-over'),
  label: 'Hand over',
  place: 'People',
  note: 'Gives a seat, or the whole booking, to another person. The details of whoever leaves are cleared: with the whole booking, those of every traveller. The private link is replaced. Past payments stay under the payer’s name.',
  mailsTyped: !awaitsLink(situation.booking),
  mailLabel: 'Tell both by mail',
  inputs: [
    {
      name: 'travellerId',
      label: 'What is handed over',
      type: 'select',
      required: true,
      options: [
        { value: WHOLE, label: 'The whole booking', sends: {} },
        ...(situation.booking.groupSize > 1 ? travellerOptions(situation.booking) : []).map(
          ({ value, label }) => ({ value, label: `The seat of ${label}` }),
        ),
      ],
    },
    { name: 'name', label: 'New person’s name', type: 'text', required: true },
    { name: 'email', label: 'New person’s email', type: 'email' },
    {
      name: 'phone',
      label: 'New person’s phone',
      type: 'text',
      onlyIf: { name: 'travellerId', is: [WHOLE] },
    },
  ],
})

async function addExtra(req: PayloadRequest, situation: Situation): Promise<Offered | false> {
  const { booking, departure } = situation
  const priceCents = departure.singleSupplementCents
  const room = { id: SINGLE_ROOM, name: 'Single room', per: 'traveller', onSale: true }
  const extras = [
    ...(priceCents == null ? [] : [{ ...room, priceCents }]),
    ...(await extrasOf(req, departure)),
  ]
  if (!extras.length) return false
  const options = extras.map(({ id, name, priceCents, onSale }) => ({
    value: id,
    label: `${name}, ${formatEuros(priceCents)}${onSale ? '' : ' (not on sale)'}`,
  }))
  const forOne = extras.filter(({ per }) => per === 'traveller').map(({ id }) => id)
  return {
    ...action(situation, 'add-extra'),
    label: 'Add a room or extra',
    place: 'People',
    note: 'At today’s price. It is due with the balance.',
    inputs: [
      { name: 'extraId', label: 'Room or extra', type: 'select', required: true, options },
      {
        name: 'travellerId',
        label: 'For whom',
        type: 'select',
        required: true,
        options: travellerOptions(booking),
        onlyIf: { name: 'extraId', is: forOne },
      },
    ],
  }
}

function removeExtra(situation: Situation): Offered | false {
  const travellers = travellerOptions(situation.booking)
  const options = standingOfKind(situation.booking, 'room', 'extra').map((line) => {
    const name = travellers.find(({ value }) => value === line.traveller)?.label ?? 'the booking'
    const label = `${line.label} for ${name}, ${formatEuros(line.amountCents)}`
    return { value: String(line.id), label }
  })
  if (!options.length) return false
  return {
    ...action(situation, 'remove-extra'),
    label: 'Remove a room or extra',
    place: 'People',
    note: 'Its whole price comes off the booking.',
    inputs: [{ name: 'lineId', label: 'Room or extra', type: 'select', required: true, options }],
  }
}

export async function peopleAmendments(req: PayloadRequest, situation: Situation): Promise<Offers> {
  const { status, groupSize, isErased } = situation.booking
  const canChange = isAmendable(situation)
  return [
    canChange && addTraveller(situation),
    status !== 'cancelled' && !isErased && groupSize > 1 && dropTraveller(situation),
    canChange && (await addExtra(req, situation)),
    canChange && removeExtra(situation),
    canChange && handOver(situation),
  ]
}
