import { UnsubscribePage } from '@/features/contacts/subscribers/components/link-pages'
import { privateLink, type LinkRoute } from '../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Unsubscribe' }

export default async function Unsubscribe(route: LinkRoute) {
  return <UnsubscribePage {...await privateLink(route)} />
}
