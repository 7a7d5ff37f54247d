import config from '@payload-config'
import { NotFoundPage } from '@payloadcms/next/views'
import type { AdminRoute } from '../admin-route'
import { importMap } from '../importMap'

export default function AdminNotFound(route: AdminRoute) {
  return NotFoundPage({ config, importMap, ...route })
}
