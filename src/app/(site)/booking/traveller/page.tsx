import { OwnPage } from '@/features/trips/own-page/components/own-page'
import { privateLink, type LinkRoute } from '../../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Your trip' }

export default async function Page(route: LinkRoute) {
  return <OwnPage {...await privateLink(route)} />
}
