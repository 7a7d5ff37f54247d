import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import type { Role } from '@/lib/cms/access'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Booking } from '@/payload-types'
import { amend } from './amend'
import { awaitsLink } from './rules'
import type { Controls } from './schema'

type Definition<Body> = {
  name: string
  allow: Role
  body: z.ZodType<Body>
  otherDeparture?: (body: Body) => string
  warn?: (req: PayloadRequest, booking: Booking, body: Body) => Promise<string | undefined>
  act: (req: PayloadRequest, booking: Booking, body: Body) => Promise<unknown>
  message: string | ((req: PayloadRequest, id: string) => Promise<string>)
}

const NOT_MAILED = 'Nobody was mailed: this imported booking has not had its link yet.'

/** `POST /api/bookings/{id}/{name}`: an action of staff that can be previewed. */
export const bookingAction = <Body extends Controls>(action: Definition<Body>) =>
  endpoint({
    method: 'post',
    path: `/:id/${action.name}`,
    allow: action.allow,
    body: action.body,
    handle: async (req, body) => {
      const id = String(req.routeParams?.id)
      const outcome = await amend(req, id, body, {
        name: action.name,
        otherDeparture: action.otherDeparture?.(body),
        warn: (booking) => action.warn?.(req, booking, body),
        act: (booking) => action.act(req, booking, body),
      })
      if (body.preview) return { preview: outcome }
      const { message } = action
      const done = typeof message === 'string' ? message : await message(req, id)
      const isUnsent = body.mail !== false && awaitsLink(await findOrRefuse(req, 'bookings', id))
      return { success: true, message: isUnsent ? `${done} ${NOT_MAILED}` : done, ...outcome }
    },
  })
