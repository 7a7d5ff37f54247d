import { restoreVersionOperation } from 'payload'
import { endpoint } from '@/lib/endpoint'

/**
 * Takes the place of Payload's own route, which gives a tour the status of the restored version.
 * Most versions are autosaved drafts, so going back to one would take the tour off the site.
 */
export const restoreVersionEndpoint = endpoint({
  method: 'post',
  path: '/versions/:id',
  allow: 'editor',
  handle: async (req) => {
    const id = String(req.routeParams?.id)
    const { version } = await req.payload.findVersionByID({
      collection: 'tours',
      id,
      depth: 0,
      req,
    })
    const tour = await restoreVersionOperation({
      collection: req.payload.collections.tours,
      id,
      draft: req.query.draft === 'true' || version._status !== 'published',
      req,
    })
    return { ...tour, message: req.t('version:restoredSuccessfully') }
  },
})
