import { pdfResponse } from '@/features/platform/papers/render-pdf'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { paperOfContract } from './queries'

export const contractPdfEndpoint = endpoint({
  method: 'get',
  path: '/:id/pdf',
  allow: 'staff',
  handle: async (req) =>
    pdfResponse(
      req.payload,
      paperOfContract(await findOrRefuse(req, 'contracts', req.routeParams?.id)),
    ),
})
