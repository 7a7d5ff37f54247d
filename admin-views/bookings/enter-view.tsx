import { Banner } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { idOf, isId } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'
import { departureOption, departuresWithRoom } from '../departures/departure-options'
import { ActionForm } from '../panels/action-form'
import type { Input } from '../panels/inputs'
import { staffView } from '../panels/staff-view'
import { askedDeparture } from './asked-departure'
import { PaymentNotice } from './payment-notice'

const plans = [
  { value: 'fee', label: 'The booking fee, then the balance' },
  { value: 'instalments', label: 'The booking fee, then instalments' },
  { value: 'full', label: 'Everything at once' },
]

/** Instalments are offered only for a departure whose policy has them. */
async function planInputs(req: PayloadRequest, departures: Departure[]): Promise<Input[]> {
  const { docs } = await req.payload.find({
    collection: 'policies',
    where: { instalments: { greater_than: 1 } },
    depth: 0,
    pagination: false,
  })
  const hasInstalments = ({ policy }: Departure) =>
    docs.some(({ id }) => policy && id === idOf(policy))
  return [true, false].map((offered) => ({
    name: 'plan',
    label: 'How they pay',
    type: 'select',
    required: true,
    initial: 'fee',
    options: plans.filter(({ value }) => offered || value !== 'instalments'),
    onlyIf: {
      name: 'departureId',
      is: departures.filter((each) => hasInstalments(each) === offered).map(({ id }) => id),
    },
  }))
}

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
  const asked = await askedDeparture(req, departures, { departure: query.departure, inquiry })
  return (
    <div className="ct-stack ct-narrow">
      <PaymentNotice />
      {Boolean(query.inquiry) && !inquiry && (
        <Banner type="error">The inquiry in this link no longer exists.</Banner>
      )}
      {asked.problem && <Banner type="error">{asked.problem}</Banner>}
      {!departures.length && (
        <p>No coming departure has a free seat. Add one under Departures first.</p>
      )}
      <ActionForm
        label="Enter the booking"
        path="/api/bookings/enter"
        isAlwaysOpen
        sendsKey
        then="/admin/collections/bookings/{id}"
        fixed={{ inquiryId: inquiry?.id }}
        inputs={[
          {
            name: 'departureId',
            label: 'Departure',
            type: 'select',
            required: true,
            initial: asked.id,
            options: departures.map(departureOption),
          },
          { name: 'name', label: 'Name', type: 'text', required: true, initial: inquiry?.name },
          {
            name: 'email',
            label: 'Email',
            type: 'email',
            initial: inquiry?.email ?? '',
            hint: 'Without one, the booker gets no mail and no reminders.',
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
          ...(await planInputs(req, departures)),
          {
            name: 'holdDays',
            label: 'Days to hold the seats',
            type: 'number',
            required: true,
            initial: '7',
          },
          {
            name: 'mailLink',
            label: 'Mail the payment link',
            type: 'checkbox',
            initial: true,
            onlyIf: { name: 'email' },
          },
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
