import { headers } from 'next/headers'
import { notFound } from 'next/navigation'
import { createLocalReq } from 'payload'
import { QuoteDocument } from '@/features/site/quote-page/quote-page'
import { quotesWhere } from '@/features/trips/quotes/queries'
import { hasRole } from '@/lib/cms/access'
import { isId } from '@/lib/cms/relation'
import { cms } from '../../../../cms'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Preview of a quote' }

/** For staff only. Its forms cannot be sent. */
export default async function Preview({ params }: { params: Promise<{ id: string }> }) {
  const [{ id }, payload] = await Promise.all([params, cms()])
  const { user } = await payload.auth({ headers: await headers() })
  if (!hasRole(user, 'staff') || !isId(id)) notFound()
  const req = await createLocalReq({}, payload)
  const [quote] = await quotesWhere(req, { id: { equals: id } })
  return quote ? <QuoteDocument req={req} quote={quote} /> : notFound()
}
