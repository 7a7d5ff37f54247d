import { ConfirmPlacePage } from '@/features/sales/waiting-list/components/confirm-page'
import { privateLink, type LinkRoute } from '../../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Waiting list' }

export default async function Page(route: LinkRoute) {
  return <ConfirmPlacePage {...await privateLink(route)} />
}
