import { DownloadPage } from '@/features/contacts/subscribers/components/download-page'
import { privateLink, type LinkRoute } from '../../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Download' }

export default async function Download(route: LinkRoute) {
  return <DownloadPage {...await privateLink(route)} />
}
