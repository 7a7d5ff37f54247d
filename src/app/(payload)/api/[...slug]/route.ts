import config from '@payload-config'
import {
  REST_DELETE,
  REST_GET,
  REST_OPTIONS,
  REST_PATCH,
  REST_POST,
  REST_PUT,
} from '@payloadcms/next/routes'
import { refreshingPages } from '@/features/content/refresh-pages'
import { refusingHeavyUploads } from '@/features/gallery/refuse-heavy-uploads'
import { answeringOutages } from '@/lib/outage'

export const GET = answeringOutages(REST_GET(config))
export const OPTIONS = REST_OPTIONS(config)
export const POST = answeringOutages(refusingHeavyUploads(refreshingPages(REST_POST(config))))
export const PUT = answeringOutages(refreshingPages(REST_PUT(config)))
export const PATCH = answeringOutages(refusingHeavyUploads(refreshingPages(REST_PATCH(config))))
export const DELETE = answeringOutages(refreshingPages(REST_DELETE(config)))
