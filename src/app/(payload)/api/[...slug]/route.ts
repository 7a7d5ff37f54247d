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
import { refusingBrokenJson } from '@/lib/cms/request-body'
import { answeringOutages } from '@/lib/runtime/outage'

export const GET = answeringOutages(REST_GET(config))
export const OPTIONS = REST_OPTIONS(config)
export const POST = answeringOutages(
  queueingPhotos(refreshingPages(refusingBrokenJson(REST_POST(config)))),
)
export const PUT = answeringOutages(refreshingPages(REST_PUT(config)))
export const PATCH = answeringOutages(queueingPhotos(refreshingPages(REST_PATCH(config))))
export const DELETE = answeringOutages(refreshingPages(REST_DELETE(config)))
