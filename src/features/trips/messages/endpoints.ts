import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { cancelMessage, changeMessage, setLaterBookers } from './change-message'
import { toBooking, toDeparture } from './recipients'
import { departureDraftSchema, draftSchema, laterBookersSchema } from './schema'
import { writeMessage } from './write-message'

export const departureMessageEndpoint = endpoint({
  method: 'post',
  path: '/:id/message',
  allow: 'staff',
  body: departureDraftSchema,
  handle: async (req, draft) =>
    writeMessage(req, await toDeparture(req, req.routeParams?.id, draft.bookings), draft),
})

export const bookingMessageEndpoint = endpoint({
  method: 'post',
  path: '/:id/message',
  allow: 'staff',
  body: draftSchema,
  handle: async (req, draft) => writeMessage(req, await toBooking(req, req.routeParams?.id), draft),
})

export const staffMessageEndpoints = [
  endpoint({
    method: 'post',
    path: '/:id/change',
    allow: 'staff',
    body: draftSchema,
    handle: (req, draft) => changeMessage(req, req.routeParams?.id, draft),
  }),
  recordAction('cancel', cancelMessage, 'Cancelled. It will not be sent.'),
  endpoint({
    method: 'post',
    path: '/:id/later-bookers',
    allow: 'staff',
    body: laterBookersSchema,
    handle: async (req, { laterBookers }) => {
      await setLaterBookers(req, req.routeParams?.id, laterBookers)
      const message = laterBookers ? 'Later bookers get it too.' : 'Later bookers will not get it.'
      return { success: true, message }
    },
  }),
]
