import { ConfirmPage } from '@/features/contacts/subscribers/components/link-pages'
import { privateLink, type LinkRoute } from '../../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Confirm' }

export default async function Confirm(route: LinkRoute) {
  return <ConfirmPage {...await privateLink(route)} />
}
