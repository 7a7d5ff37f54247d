import { headers } from 'next/headers'
import { notFound } from 'next/navigation'
import { RefreshOnSave } from '@/features/site/tour-page/components/refresh-on-save'
import { tourPage } from '@/features/site/tour-page/components/tour-page'
import { hasRole } from '@/lib/cms/access'
import { isId } from '@/lib/cms/relation'
import { cms, loadSite } from '../../../cms'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Preview' }

/** A tour's newest draft, for editors only. It is never cached. */
export default async function Preview({ params }: { params: Promise<{ id: string }> }) {
  const [{ id }, payload] = await Promise.all([params, cms()])
  const { user } = await payload.auth({ headers: await headers() })
  if (!hasRole(user, 'editor') || !isId(id)) notFound()
  const tour = await payload.findByID({ collection: 'tours', id, draft: true, disableErrors: true })
  if (!tour || (tour.isPrivateTrip && !hasRole(user, 'staff'))) notFound()
  const { body } = await tourPage(payload, await loadSite(), {
    ...tour,
    title: tour.title || 'Untitled tour',
  })
  return (
    <>
      {body}
      <RefreshOnSave />
    </>
  )
}
