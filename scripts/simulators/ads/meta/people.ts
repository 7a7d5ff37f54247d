import { z } from 'zod'
import { now } from '@/lib/base/clock'
import { ok, type Request, type Routes } from '../../http'
import { addConversion, type List, newId } from '../state'
import { changeMembers, hash, type World } from '../world'
import { ACCOUNT, form, graphError, json, missing, paged, PIXEL_ID } from './graph'

const audience = z.strictObject({
  name: z.string().min(1),
  description: z.string().optional(),
  subtype: z.literal('CUSTOM'),
  customer_file_source: z.enum([
    'USER_PROVIDED_ONLY',
    'PARTNER_PROVIDED_ONLY',
    'BOTH_USER_AND_PARTNER_PROVIDED',
  ]),
})

const users = z.strictObject({
  payload: json(
    z
      .strictObject({
        schema: z.tuple([z.literal('EMAIL')], z.enum(['FN', 'LN', 'CT', 'COUNTRY'])),
        data: z
          .array(
            z.array(
              z
                .string()
                .refine(
                  (cell) => !cell || hash.safeParse(cell).success,
                  'must be a SHA-256 hash in hex',
                ),
            ),
          )
          .min(1)
          .max(10_000),
      })
      .refine(
        ({ schema, data }) => data.every((row) => row.length === schema.length),
        'rows must match the schema',
      ),
  ),
  session: json(
    z.strictObject({
      session_id: z.int().positive(),
      batch_seq: z.int().positive(),
      last_batch_flag: z.boolean(),
      estimated_num_total: z.int().optional(),
    }),
  ),
})

const event = z
  .strictObject({
    event_id: z.string(),
    event_name: z.string().min(1),
    event_time: z.int().refine((seconds) => {
      const age = now().getTime() / 1000 - seconds
      return age > -60 && age <= 7 * 86_400
    }, 'must be within the last seven days'),
    action_source: z.enum(['website', 'email', 'phone_call', 'chat', 'system_generated', 'other']),
    event_source_url: z.url().optional(),
    user_data: z.strictObject({
      em: z.array(hash).min(1),
      fbc: z
        .string()
        .regex(/^fb\.\d\.\d{13}\..+$/)
        .optional(),
      client_user_agent: z.string().optional(),
    }),
    custom_data: z.strictObject({ value: z.number(), currency: z.string().length(3) }).optional(),
  })
  .refine(
    (sent) =>
      sent.action_source !== 'website' ||
      (sent.event_source_url && sent.user_data.client_user_agent),
    'a website event needs event_source_url and client_user_agent',
  )
  .refine((sent) => sent.event_name !== 'Purchase' || sent.custom_data, 'a purchase needs a value')

const events = z.strictObject({ data: json(z.array(event).min(1).max(1000)) })

export const audienceObject = ({ behaviour }: World, { id, name }: List) => ({
  id,
  name,
  operation_status:
    behaviour.uploads === 'hold'
      ? { code: 300, description: 'Updating' }
      : { code: 200, description: 'Normal' },
})

/** Audiences and conversions. */
export function peopleRoutes(world: World): Routes {
  const { state } = world

  const change = (kind: 'add' | 'remove') => (request: Request, id: string) => {
    const list = state.lists.find((candidate) => candidate.id === id)
    if (!list) throw missing(id)
    const { payload, session } = form(request, users)
    const left = Object.keys(list.members).length - payload.data.length
    if (kind === 'remove' && left < (world.behaviour.smallestList ?? -Infinity))
      throw graphError(200, 'Permissions error', {
        error_subcode: 1870047,
        error_user_msg: 'Removing these people would leave the audience too small.',
      })
    const totals = (state.uploads[session.session_id] ??= { sent: 0, refused: 0 })
    totals.sent += payload.data.length
    totals.refused += changeMembers(world, list, payload.data, kind)
    return ok({
      audience_id: id,
      session_id: String(session.session_id),
      num_received: totals.sent,
      num_invalid_entries: totals.refused,
    })
  }

  return {
    [`GET /v26.0/${ACCOUNT}/customaudiences`]: (request) =>
      paged(
        world,
        request,
        state.lists.map((list) => audienceObject(world, list)),
      ),

    [`POST /v26.0/${ACCOUNT}/customaudiences`](request) {
      if (!world.behaviour.termsAccepted) {
        throw graphError(200, 'Permissions error', {
          error_subcode: 1870034,
          error_user_msg: 'Accept the Custom Audience terms before you create an audience.',
        })
      }
      const list = { id: newId(state), name: form(request, audience).name, members: {} }
      state.lists.push(list)
      return ok({ id: list.id })
    },

    'POST /v26.0/{id}/users': change('add'),
    'DELETE /v26.0/{id}/users': change('remove'),

    'POST /v26.0/{id}/events'(request, destination) {
      if (destination !== PIXEL_ID) throw missing(destination)
      const { data } = form(request, events)
      for (const fields of data) addConversion(state, { id: fields.event_id, destination, fields })
      return ok({ events_received: data.length })
    },
  }
}
