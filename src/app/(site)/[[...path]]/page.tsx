import { notFound, permanentRedirect, redirect } from 'next/navigation'
import { cache } from 'react'
import { pageMetadata } from '@/features/catalog/content/page'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { findPage } from '@/features/site/pages/find-page'
import { missingPage } from '@/features/site/pages/missing-page'
import { FreshShell } from '@/features/site/shell/fresh-shell'
import { listPagesWith, NO_SUCH_PAGE } from '@/server/page-paths.mjs'
import { cms, loadSite, loadSiteBrand } from '../../cms'
import { loadShell } from '../shell'

type Route = { params: Promise<{ path?: string[] }> }

// No pages are prerendered, so the build needs no database. Each page is cached on its first visit.
export const generateStaticParams = () => []

// Edits clear the cache at once. This bound is for what changes with the date, such as a deadline.
export const revalidate = 60

listPagesWith(async () => (await listPages(await cms())).map(({ path }) => path))

const pathOf = async ({ params }: Route) => `/${(await params).path?.join('/') ?? ''}`

const load = cache(async (path: string) => {
  if (path === NO_SUCH_PAGE) return missingPage
  const page = await findPage(await cms(), await loadSite(), path)
  if (!page) notFound()
  return page
})

export async function generateMetadata(route: Route) {
  const path = await pathOf(route)
  const page = await load(path)
  return 'movedTo' in page ? {} : pageMetadata(await loadSite(), await loadSiteBrand(), path, page)
}

export default async function PublicPage(route: Route) {
  const page = await load(await pathOf(route))
  if ('movedTo' in page) return (page.isTemporary ? redirect : permanentRedirect)(page.movedTo)
  return (
    <>
      {page.body}
      <FreshShell stamp={(await loadShell()).stamp} />
    </>
  )
}
