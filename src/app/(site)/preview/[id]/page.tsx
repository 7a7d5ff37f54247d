import { headers } from 'next/headers'
import { notFound } from 'next/navigation'
import { RefreshOnSave } from '@/features/site/pages/components/refresh-on-save'
import { findPreview } from '@/features/site/pages/find-preview'
import { hasRole } from '@/lib/cms/access'
import { cms, loadSite } from '../../../cms'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Preview' }

/** The newest draft of any content, for editors only. It is never cached. */
export default async function Preview({ params }: { params: Promise<{ id: string }> }) {
  const [{ id }, payload] = await Promise.all([params, cms()])
  const { user } = await payload.auth({ headers: await headers() })
  if (!user || !hasRole(user, 'editor')) notFound()
  const page = await findPreview({ payload, site: await loadSite(), user, id })
  if (!page || 'movedTo' in page) notFound()
  return (
    <>
      {page.body}
      <RefreshOnSave />
    </>
  )
}
