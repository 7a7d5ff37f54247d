import { z } from 'zod'
import { optionalLine, requiredText } from '@/lib/base/input'
import { deleteIfThere } from '@/lib/cms/delete-if-there'
import { endpoint } from '@/lib/cms/endpoint'
import { addNote } from './notes'

export const addNoteEndpoint = endpoint({
  method: 'post',
  path: '/:id/note',
  allow: 'staff',
  body: z.object({
    text: requiredText('The note', 10_000),
    key: optionalLine('The request’s key', 100),
    holder: z.int('The holder must be a whole number.').optional(),
  }),
  handle: async (req, note) => {
    await addNote(req, req.routeParams?.id, note)
    return { success: true, message: 'The note is added.' }
  },
})

export const deleteNoteEndpoint = endpoint({
  method: 'post',
  path: '/:id/delete',
  allow: 'staff',
  handle: async (req) => {
    await deleteIfThere(req, 'booking-notes', req.routeParams?.id)
    return { success: true, message: 'The note is deleted.' }
  },
})
