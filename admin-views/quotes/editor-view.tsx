import { Banner, Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { DEFAULT_TIME_ZONE } from '@/features/catalog/departures/rules'
import { notPrivate } from '@/features/catalog/tours/private-trips'
import { tourNames } from '@/features/catalog/tours/queries'
import { copyOfPolicy } from '@/features/sales/bookings/terms'
import { quotesWhere, versionsOf } from '@/features/trips/quotes/queries'
import { proposalOf } from '@/features/trips/quotes/rules'
import type { Proposal } from '@/features/trips/quotes/schema'
import { startingPoint } from '@/features/trips/quotes/starting-point'
import { addDays } from '@/lib/base/day'
import { idOf, isId } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Inquiry, Policy, Quote } from '@/payload-types'
import { PaymentNotice } from '../bookings/payment-notice'
import { staffView } from '../panels/staff-view'
import { QuoteEditor } from './editor'

const USUAL_DAYS_VALID = 14
const MAX_PICTURES = 200

async function choicesFor({ payload }: PayloadRequest) {
  const { docs: photos } = await payload.find({
    collection: 'gallery-images',
    select: { alt: true, filename: true, sizes: true },
    sort: '-createdAt',
    limit: MAX_PICTURES,
  })
  return {
    tours: await tourNames(payload, notPrivate),
    pictures: photos.map(({ id, alt, filename, sizes }) => ({
      id,
      alt,
      src: `/media/${sizes?.small?.filename ?? filename}`,
    })),
  }
}

const usualLastDay = () => addDays(operatorDay(), USUAL_DAYS_VALID)

async function newQuote(req: PayloadRequest, { id, tour }: Inquiry, policies: Policy[]) {
  const initial: Partial<Proposal> = {
    timeZone: DEFAULT_TIME_ZONE,
    pricedFor: 'traveller',
    groupSize: 2,
    policy: policies.find(({ defaultFor }) => defaultFor === 'unlisted')?.id,
    acceptBy: usualLastDay(),
    ...(tour && (await startingPoint(req, idOf(tour)))),
  }
  return { initial, path: `/api/inquiries/${id}/quote` }
}

/** A draft is edited, and any other version is the start of the next. */
function nextEdit(quote: Quote) {
  const { id, status, revision, acceptBy } = quote
  const proposal = proposalOf(quote)
  if (status === 'draft')
    return { initial: { ...proposal }, path: `/api/quotes/${id}/save`, revision }
  return {
    initial: { ...proposal, acceptBy: acceptBy < operatorDay() ? usualLastDay() : acceptBy },
    path: `/api/quotes/${id}/revise`,
  }
}

async function render(req: PayloadRequest, _: string[], query: Record<string, unknown>) {
  const [named] = isId(query.quote) ? await quotesWhere(req, { id: { equals: query.quote } }) : []
  const versions = named ? await versionsOf(req, named) : []
  const [quote] = versions
  const id = quote ? idOf(quote.inquiry) : query.inquiry
  const inquiry =
    isId(id) &&
    (await req.payload.findByID({ collection: 'inquiries', id, depth: 0, disableErrors: true }))
  if (!inquiry)
    return (
      <p>
        A quote starts from an inquiry, and this link names none that exists.{' '}
        <Link href="/admin/collections/inquiries">Open one</Link>, and press “Write a quote”.
      </p>
    )
  if (versions.some(({ status }) => status === 'accepted'))
    return <Banner>This quote has been accepted. Change its booking instead.</Banner>

  const { docs: policies } = await req.payload.find({
    collection: 'policies',
    sort: '-createdAt',
    pagination: false,
  })
  const asked = versions.find(({ status }) => status !== 'draft')?.changeRequests ?? []
  const words = asked.length ? asked.map(({ message }) => message).join('\n\n') : inquiry.message
  return (
    <>
      <PaymentNotice />
      <div className="ct-stack">
        <h2>
          Version {(quote?.version ?? 0) + Number(quote?.status !== 'draft')}, for{' '}
          <Link href={`/admin/collections/inquiries/${inquiry.id}`}>{inquiry.name}</Link>
        </h2>
        {words && <blockquote className="ct-words ct-asked">{words}</blockquote>}
      </div>
      <QuoteEditor
        {...(quote ? nextEdit(quote) : await newQuote(req, inquiry, policies))}
        {...await choicesFor(req)}
        policies={policies.map((policy) => ({ id: policy.id, ...copyOfPolicy(policy) }))}
        today={operatorDay()}
      />
    </>
  )
}

export const QuoteEditorView = staffView({
  title: 'Quote',
  intro: 'The client gets a private page, and accepts by paying the booking fee.',
  allow: 'staff',
  render,
})
