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

export const GET = REST_GET(config)
export const OPTIONS = REST_OPTIONS(config)
export const POST = refusingHeavyUploads(refreshingPages(REST_POST(config)))
export const PUT = refreshingPages(REST_PUT(config))
export const PATCH = refusingHeavyUploads(refreshingPages(REST_PATCH(config)))
export const DELETE = refreshingPages(REST_DELETE(config))
