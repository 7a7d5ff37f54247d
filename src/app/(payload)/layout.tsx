import config from '@payload-config'
import '@payloadcms/next/css'
import { handleServerFunctions, RootLayout } from '@payloadcms/next/layouts'
import type { ServerFunctionClient } from 'payload'
import type { ReactNode } from 'react'
import { env } from '@/lib/env'
import '../../../admin-views/accounts/accounts.css'
import '../../../admin-views/books/books.css'
import '../../../admin-views/brand/brand.css'
import '../../../admin-views/mail/wording.css'
import '../../../admin-views/panels/advertising.css'
import '../../../admin-views/panels/panels.css'
import '../../../admin-views/panels/reports.css'
import '../../../admin-views/panels/work.css'
import '../../../admin-views/saves/refusals.css'
import '../../../admin-views/set-up/set-up.css'
import { serverFunctions } from '../../../admin-views/saves/server-functions'
import '../../../admin-views/times/times.css'
import { InTimeZone } from '../../../admin-views/times/zone'
import { importMap } from './admin/importMap'

const serverFunction: ServerFunctionClient = async (args) => {
  'use server'
  return handleServerFunctions({ ...args, config, importMap, serverFunctions })
}

export default function AdminLayout({ children }: { children: ReactNode }) {
  return (
    <RootLayout config={config} importMap={importMap} serverFunction={serverFunction}>
      <InTimeZone timeZone={env().TIME_ZONE}>{children}</InTimeZone>
    </RootLayout>
  )
}
