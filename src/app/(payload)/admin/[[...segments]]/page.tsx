import config from '@payload-config'
import { getNextRequestI18n } from '@payloadcms/next/utilities'
import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import { iconsOf } from '@/features/platform/brand/pictures'
import { env } from '@/lib/env'
import { printTimesIn } from '../../../../../admin-views/times/locale'
import { loadSiteBrand } from '../../../cms'
import type { AdminRoute } from '../admin-route'
import { importMap } from '../importMap'

export const generateMetadata = async (route: AdminRoute) => ({
  ...(await generatePageMetadata({ config, ...route })),
  icons: iconsOf(await loadSiteBrand()),
})

export default async function AdminPage(route: AdminRoute) {
  printTimesIn(env().TIME_ZONE, await getNextRequestI18n({ config: await config }))
  return RootPage({ config, importMap, ...route })
}
