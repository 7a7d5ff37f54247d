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

export const GET = REST_GET(config)
export const OPTIONS = REST_OPTIONS(config)
export const POST = refreshingPages(REST_POST(config))
export const PUT = refreshingPages(REST_PUT(config))
export const PATCH = refreshingPages(REST_PATCH(config))
export const DELETE = refreshingPages(REST_DELETE(config))
