import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { addDocuments } from './add-documents'
import { removeDocument } from './remove-documents'
import { newDocumentsSchema } from './schema'

export const documentEndpoints = [
  endpoint({
    method: 'post',
    path: '/add',
    allow: 'staff',
    body: newDocumentsSchema,
    handle: async (req, input) => {
      await addDocuments(req, input)
      return { success: true, message: 'Added. Nobody has been mailed.' }
    },
  }),
  recordAction('remove', removeDocument, 'The document is removed.'),
]
