import { z } from 'zod'
import { showingAdErrors } from '@/features/marketing/ad-networks/connections'
import { optionalDay, optionalLine, requiredLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { networkNames } from '@/providers/ads'
import { sizesOf } from './contacts'
import { exportAudience } from './export-audience'
import { findAudience, listAudiences } from './queries'
import { uploadAudience } from './upload-audience'

const yesOrNo = z.enum(['yes', 'no'], 'Choose yes or no.').nullish()

const criteria = z.object({
  tours: z.array(z.string().regex(/^[0-9a-f]{24}$/, 'A tour must be given by its id.')).nullish(),
  country: optionalLine('Country', 200),
  verified: yesOrNo,
  booked: yesOrNo,
  seenFrom: optionalDay('From'),
  seenTo: optionalDay('To'),
})

export const audienceEndpoints = [
  endpoint({
    method: 'get',
    path: '/:id/export',
    allow: 'owner',
    handle: (req) =>
      exportAudience(req, req.routeParams?.id, req.searchParams.get('headers') === 'meta'),
  }),
  endpoint({
    method: 'post',
    path: '/:id/delete-anyway',
    allow: 'owner',
    handle: async (req) => {
      const { id } = await findAudience(req.payload, req.routeParams?.id)
      await req.payload.delete({ collection: 'audiences', id, context: { wasWarned: true }, req })
      return { message: 'The audience is deleted.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/size',
    allow: 'owner',
    body: criteria,
    handle: async ({ payload }, given) => (await sizesOf(payload, [given]))[0],
  }),
]

export const uploadEndpoints = [
  endpoint({
    method: 'get',
    path: '/advertising/audiences',
    allow: 'owner',
    handle: ({ payload }) => listAudiences(payload),
  }),
  ...networkNames.map((name) =>
    endpoint({
      method: 'post',
      path: `/advertising/${name}-ads/create-audience`,
      allow: 'owner',
      body: z.object({ segmentId: requiredLine('The segmentId', 100) }),
      handle: async (req, { segmentId }) => ({
        success: true,
        ...(await showingAdErrors(uploadAudience(req, name, segmentId))),
      }),
    }),
  ),
]
