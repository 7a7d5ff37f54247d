import { z } from 'zod'
import { toAddress, toBooking } from '@/features/trips/messages/recipients'
import { draftSchema } from '@/features/trips/messages/schema'
import { writeMessage } from '@/features/trips/messages/write-message'
import { optionalLine, requiredLine, requiredText } from '@/lib/base/input'
import { deleteIfThere } from '@/lib/cms/delete-if-there'
import { endpoint } from '@/lib/cms/endpoint'
import { requireAsShown } from './identify'
import { addNote } from './notes'
import { searchPeople } from './search'

/** The address that the screen showed. */
const email = optionalLine('The address', 320)

export const peopleEndpoints = [
  // POST keeps names and addresses out of access logs.
  endpoint({
    method: 'post',
    path: '/people/search',
    allow: 'staff',
    body: z.object({ query: requiredLine('A name or an address', 200) }),
    handle: (req, { query }) => searchPeople(req.payload, query),
  }),
  endpoint({
    method: 'post',
    path: '/people/:id/message',
    allow: 'staff',
    body: draftSchema.extend({ email, booking: optionalLine('The booking', 24) }),
    handle: async (req, draft) => {
      const { id, name, email, person } = await requireAsShown(
        req,
        req.routeParams?.id,
        draft.email,
      )
      const target = draft.booking
        ? await toBooking(req, draft.booking, (held) => person.addresses.includes(held.email ?? ''))
        : toAddress({ email, name, record: id })
      return writeMessage(req, target, draft)
    },
  }),
  endpoint({
    method: 'post',
    path: '/people/:id/note',
    allow: 'staff',
    body: z.object({
      email,
      text: requiredText('The note', 10_000),
      key: optionalLine('The request’s key', 100),
    }),
    handle: async (req, note) => {
      await addNote(req, req.routeParams?.id, note)
      return { success: true, message: 'The note is saved.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/people/notes/:id/delete',
    allow: 'staff',
    handle: async (req) => {
      await deleteIfThere(req, 'person-notes', req.routeParams?.id)
      return { success: true, message: 'The note is deleted.' }
    },
  }),
]
