import config from '@payload-config'
import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import type { AdminRoute } from '../admin-route'
import { importMap } from '../importMap'

export const generateMetadata = (route: AdminRoute) => generatePageMetadata({ config, ...route })

export default function AdminPage(route: AdminRoute) {
  return RootPage({ config, importMap, ...route })
}
