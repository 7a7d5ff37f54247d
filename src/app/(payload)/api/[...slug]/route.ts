import config from '@payload-config'
import {
  REST_DELETE,
  REST_GET,
  REST_OPTIONS,
  REST_PATCH,
  REST_POST,
  REST_PUT,
} from '@payloadcms/next/routes'
import { refreshingPages } from '@/features/catalog/content/refresh-pages'
import { queueingPhotos } from '@/features/catalog/gallery/queueing-photos'
import { withInvalidJsonResponse } from '@/lib/cms/request-body'
import { withOutageResponse } from '@/lib/runtime/outage'

export const GET = withOutageResponse(REST_GET(config))
export const OPTIONS = REST_OPTIONS(config)
export const POST = withOutageResponse(
  queueingPhotos(refreshingPages(withInvalidJsonResponse(REST_POST(config)))),
)
export const PUT = withOutageResponse(refreshingPages(REST_PUT(config)))
export const PATCH = withOutageResponse(queueingPhotos(refreshingPages(REST_PATCH(config))))
export const DELETE = withOutageResponse(refreshingPages(REST_DELETE(config)))
