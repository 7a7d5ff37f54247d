import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { formatEuros } from '@/lib/base/money'
import { isId } from '@/lib/cms/relation'
import { departuresWithRoom } from '../departures/departure-options'
import { ActionForm } from '../panels/action-form'
import { staffView } from '../panels/staff-view'
import { PaymentNotice } from './payment-notice'

async function render(req: PayloadRequest, _: string[], query: Record<string, unknown>) {
  const inquiry = isId(query.inquiry)
    ? await req.payload.findByID({
        collection: 'inquiries',
        id: query.inquiry,
        depth: 0,
        disableErrors: true,
      })
    : null
  const departures = await departuresWithRoom(req)
  if (!departures.length)
    return <p>No coming departure has a free seat. Add one under Departures first.</p>
  const likely = departures.find(({ id, tour }) => id === query.departure || tour === inquiry?.tour)
  return (
    <div className="ct-stack ct-narrow">
      <PaymentNotice />
      <ActionForm
        label="Enter the booking"
        path="/api/bookings/enter"
        opened="always"
        then="/admin/collections/bookings/{id}"
        fixed={{ key: randomUUID(), inquiryId: inquiry?.id }}
        inputs={[
          {
            name: 'departureId',
            label: 'Departure',
            type: 'select',
            initial: likely?.id,
            options: departures.map(({ id, name, priceCents, free }) => ({
              value: id,
              label: `${name} (${formatEuros(priceCents)}, ${free} free)`,
            })),
          },
          { name: 'name', label: 'Name', type: 'text', required: true, initial: inquiry?.name },
          {
            name: 'email',
            label: 'Email',
            type: 'email',
            required: true,
            initial: inquiry?.email ?? '',
          },
          { name: 'phone', label: 'Phone', type: 'text', initial: inquiry?.phone ?? '' },
          { name: 'groupSize', label: 'Travellers', type: 'number', required: true, initial: '1' },
          { name: 'singleRooms', label: 'Single rooms', type: 'number', initial: '0' },
          {
            name: 'priceCents',
            label: 'Custom price in euros',
            type: 'euros',
            hint: 'For the whole party. If empty, the departure’s price.',
          },
          { name: 'reason', label: 'Reason for the custom price', type: 'text' },
          {
            name: 'holdDays',
            label: 'Days to hold the seats',
            type: 'number',
            required: true,
            initial: '7',
          },
          { name: 'mailLink', label: 'Mail the payment link', type: 'checkbox', initial: true },
        ]}
      />
    </div>
  )
}

export const EnterBookingView = staffView({
  title: 'Enter a booking',
  intro:
    'It holds its seats, and is confirmed once the booking fee is paid by its link or recorded by you.',
  allow: 'staff',
  render,
})
