import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { bookingAction } from '@/features/sales/bookings/action-endpoint'
import { statementAnswer } from '@/features/sales/bookings/statement-answer'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { controls } from '@/features/sales/bookings/schema'
import { sendLinkFromStaff } from '@/features/sales/bookings/send-link'
import { Refusal } from '@/lib/base/errors'
import { optionalLine, requiredLine, wholeNumber } from '@/lib/base/input'
import type { Role } from '@/lib/cms/access'
import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { addCharge } from './add-charge'
import { addTraveller } from './add-traveller'
import { acceptDates } from './answer-dates'
import { approveWaitingRefund } from './approve-refund'
import { cancel } from './cancel'
import { cancelDeparture } from './cancel-departure'
import { NO_REQUEST } from './cancellation-rules'
import { addExtra, removeExtra } from './change-extras'
import { copyLinkEndpoint } from './copy-link'
import { correctEntry } from './correct-entry'
import { dismissLapse } from './dismiss-lapse'
import { enterBooking } from './enter-booking'
import { extendHold } from './extend-hold'
import { handOverBooking, handOverSeat } from './hand-over'
import { moveTo } from './move'
import { moveDueDate } from './move-due-date'
import { dropRefund, recordPaidByHand } from './owed-refunds'
import {
  approvalSchema,
  cancelSchema,
  chargeSchema,
  choicesSchema,
  dueDateSchema,
  entrySchema,
  handOverSchema,
  holdSchema,
  moveSchema,
  newExtraSchema,
  newTravellerSchema,
  removalSchema,
} from './schema'
import { sendContract } from './send-contract'
import type { Booking } from '@/payload-types'

const change = <Body>(
  name: string,
  allow: Role,
  body: z.ZodType<Body>,
  act: (req: PayloadRequest, id: string, body: Body) => Promise<unknown>,
  message: string,
) =>
  endpoint({
    method: 'post',
    path: `/:id/${name}`,
    allow,
    body,
    handle: async (req, input) => {
      await act(req, String(req.routeParams?.id), input)
      return { success: true, message }
    },
  })

/** An action that needs no input, and is logged under its name. */
const logged = (
  name: string,
  act: (req: PayloadRequest, booking: Booking) => Promise<unknown>,
  message: string,
) =>
  recordAction(
    name,
    (req, id) =>
      withBooking(req, id, async (booking) => {
        await act(req, booking)
        await audit(req, {
          action: name,
          summary: `Booking ${booking.reference}`,
          record: booking.id,
        })
      }),
    message,
  )

export const bookingChangeEndpoints = [
  endpoint({
    method: 'post',
    path: '/enter',
    allow: 'staff',
    body: entrySchema,
    handle: async (req, entry) => {
      const { id, reference } = await enterBooking(req, entry)
      return Response.json(
        { id, reference, message: `Booking ${reference} holds its seats.` },
        { status: 201 },
      )
    },
  }),
  endpoint({
    method: 'get',
    path: '/:id/statement',
    allow: 'staff',
    handle: async (req) =>
      statementAnswer(await findOrRefuse(req, 'bookings', req.routeParams?.id)),
  }),
  bookingAction({
    name: 'cancel',
    allow: 'staff',
    body: cancelSchema,
    act: cancel,
    message: async (req, id) =>
      (await findOrRefuse(req, 'bookings', id)).status === 'cancelled'
        ? 'Cancelled. The seats are free.'
        : 'The traveller is dropped, and their seat is free.',
  }),
  bookingAction({
    name: 'move',
    allow: 'staff',
    body: moveSchema,
    otherDeparture: ({ departureId }) => departureId,
    act: (req, booking, { departureId, ...options }) =>
      moveTo(req, booking, departureId, { ...options, letter: 'bookingMoved' }),
    message: 'The booking has moved.',
  }),
  bookingAction({
    name: 'charge',
    allow: 'staff',
    body: chargeSchema,
    act: addCharge,
    message: 'It is on the statement.',
  }),
  bookingAction({
    name: 'add-traveller',
    allow: 'staff',
    body: newTravellerSchema,
    act: addTraveller,
    message: 'The traveller is added.',
  }),
  bookingAction({
    name: 'add-extra',
    allow: 'staff',
    body: newExtraSchema,
    act: addExtra,
    message: 'The extra is added.',
  }),
  bookingAction({
    name: 'remove-extra',
    allow: 'staff',
    body: removalSchema,
    act: (req, booking, { lineId }) => removeExtra(req, booking, lineId),
    message: 'The extra is removed.',
  }),
  bookingAction({
    name: 'move-due-date',
    allow: 'staff',
    body: dueDateSchema,
    act: moveDueDate,
    message: 'The due date has moved.',
  }),
  bookingAction({
    name: 'extend-hold',
    allow: 'staff',
    body: holdSchema,
    act: extendHold,
    message: 'The seats are held.',
  }),
  bookingAction({
    name: 'hand-over',
    allow: 'staff',
    body: handOverSchema,
    act: (req, booking, { travellerId, name, email, phone }) =>
      travellerId
        ? handOverSeat(req, booking, travellerId, { name, email })
        : handOverBooking(req, booking, { name, email, phone }),
    message: 'Handed over. The old link has stopped working.',
  }),
  bookingAction({
    name: 'approve-refund',
    allow: 'owner',
    body: approvalSchema,
    act: approveWaitingRefund,
    message: 'The refund is approved.',
  }),
  bookingAction({
    name: 'accept-dates',
    allow: 'staff',
    body: controls.extend({ dates: optionalLine('The dates', 100) }),
    act: acceptDates,
    message: 'Noted: they accept the new dates.',
  }),
  bookingAction({
    name: 'issue-contract',
    allow: 'staff',
    body: controls.extend({ after: wholeNumber('The version that it follows', 0, 1e6).default(0) }),
    act: sendContract,
    message: 'The contract is issued.',
  }),
  logged(
    'send-link',
    (req, booking) =>
      booking.email
        ? sendLinkFromStaff(req, booking)
        : Promise.reject(new Refusal(409, 'This booking has no email address.')),
    'The link is on its way.',
  ),
  logged(
    'revoke-link',
    (req, booking) => saveBooking(req, booking, { linkVersion: (booking.linkVersion ?? 0) + 1 }),
    'Every link sent so far has stopped working.',
  ),
  copyLinkEndpoint,
  logged('dismiss-lapse', dismissLapse, 'It is off Today.'),
  logged(
    'dismiss-request',
    (req, booking) => saveBooking(req, booking, { cancellationRequest: NO_REQUEST }),
    'The request is dropped, and the booking stands.',
  ),
]

export const cancelDepartureEndpoint = change(
  'cancel',
  'owner',
  choicesSchema,
  cancelDeparture,
  'The departure is cancelled. Its bookings are being moved or refunded.',
)

export const correctEntryEndpoint = change(
  'correct',
  'staff',
  z.object({ reason: requiredLine('A reason', 200) }),
  (req, id, { reason }) => correctEntry(req, id, reason),
  'A reversing entry is recorded.',
)

export const owedRefundEndpoints = [
  change('paid-by-hand', 'owner', z.object({}), recordPaidByHand, 'Recorded as paid.'),
  change('drop', 'owner', z.object({}), dropRefund, 'This refund is no longer owed.'),
]
