import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { entrySchema } from '@/features/sales/amendments/schema'
import { requiredLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { confirmRestore } from './confirm'
import { dismissLostBooking, enterLostBooking } from './lost-bookings'

const choice = z.enum(['send', 'drop'], 'Choose whether to send or drop this mail.').optional()

const idIn = (req: PayloadRequest) => String(req.routeParams?.id)

export const afterRestoreEndpoints = [
  endpoint({
    method: 'post',
    path: '/after-restore/confirm',
    allow: 'owner',
    body: z.object({
      shown: requiredLine('What the screen showed', 64),
      letters: choice,
      reminders: choice,
      announcements: choice,
    }),
    handle: async (req, decision) => {
      await confirmRestore(req, decision)
      return { message: 'The hold is lifted.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/after-restore/bookings/:id/enter',
    allow: 'owner',
    body: entrySchema,
    handle: async (req, entry) => {
      const { id, reference, status } = await enterLostBooking(req, idIn(req), entry)
      const state = status === 'confirmed' ? 'is confirmed' : 'holds its seats until it is paid'
      return { id, message: `Booking ${reference} ${state}.` }
    },
  }),
  endpoint({
    method: 'post',
    path: '/after-restore/bookings/:id/dismiss',
    allow: 'owner',
    handle: async (req) => {
      await dismissLostBooking(req, idIn(req))
      return { message: 'No seats are kept for it any more.' }
    },
  }),
]
