import { QuotePage } from '@/features/site/quote-page/quote-page'
import { privateLink, type LinkRoute } from '../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Your quote' }

export default async function Page(route: LinkRoute) {
  return <QuotePage {...await privateLink(route)} />
}
