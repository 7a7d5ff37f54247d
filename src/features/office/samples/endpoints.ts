import { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { keepAsOwn } from '@/features/platform/samples/ledger'
import { Refusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import { inTransaction } from '@/lib/db/transaction'
import { findSamples } from './find-samples'
import { previewRemoval } from './preview'
import { removeSamples } from './remove-samples'

export const sampleEndpoints = [
  endpoint({ method: 'get', path: '/samples', allow: 'owner', handle: previewRemoval }),
  endpoint({
    method: 'post',
    path: '/samples/remove',
    allow: 'owner',
    body: z.object({ revision: z.string('Send the revision of the preview at GET /api/samples.') }),
    handle: async (req, { revision }) => {
      const removed = await removeSamples(req, revision)
      return {
        success: true,
        message: removed ? `Removed ${removed}.` : 'There is nothing to remove.',
      }
    },
  }),
  endpoint({
    method: 'post',
    path: '/samples/keep',
    allow: 'owner',
    body: z.object({
      key: z.string('Send the key of a line of the preview.'),
      path: z.string('The path must be text.').optional(),
    }),
    handle: (req, { key, path }) =>
      inTransaction(req, async () => {
        const { records, globals } = await findSamples(req)
        const name = path
          ? globals.find((each) => each.key === key)?.fields.find((f) => f.path === path)?.label
          : records.find((each) => each.key === key)?.title
        if (!name) throw new Refusal(404, 'This is not a sample any more.')
        await keepAsOwn(req, key, path)
        await audit(req, { action: 'keep', summary: `The sample “${name}”` })
        return { success: true, message: `“${name}” now counts as your own.` }
      }),
  }),
]
