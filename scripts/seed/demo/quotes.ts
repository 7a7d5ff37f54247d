import { createLocalReq, type Payload } from 'payload'
import { changeQuote } from '@/features/trips/quotes/change-quote'
import { startQuote } from '@/features/trips/quotes/save-draft'
import { draftSchema } from '@/features/trips/quotes/schema'
import { startingPoint } from '@/features/trips/quotes/starting-point'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'

const WISHES = [undefined, 'Could we start a day later, and have one more single room?']

/** Sends a quote to each of the latest inquirers who have had a reply. One of them asks for changes. */
export async function addQuotes(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const [{ docs: inquiries }, { docs: policies }] = await Promise.all([
    payload.find({
      collection: 'inquiries',
      where: { isDemo: { equals: true }, status: { equals: 'replied' }, tour: { exists: true } },
      limit: WISHES.length,
      depth: 0,
    }),
    payload.find({ collection: 'policies', where: { defaultFor: { equals: 'unlisted' } } }),
  ])
  if (!policies.length) return
  const startDate = addDays(operatorDay(), 150)
  for (const [index, inquiry] of inquiries.entries()) {
    const from = await startingPoint(req, idOf(inquiry.tour))
    const draft = draftSchema.parse({
      ...from,
      ...{ startDate, endDate: addDays(startDate, Math.max(0, (from.days?.length ?? 0) - 1)) },
      note: 'Thank you for your message. This is our usual route, at your own pace and with the van to yourselves.',
      groupSize: 3 + index,
      priceCents: from.priceCents ?? 150_000,
      lines: [{ label: 'Private van and driver', amountCents: 90_000 }],
      acceptBy: addDays(operatorDay(), 14),
    })
    const [at, message] = [now().toISOString(), WISHES[index]]
    await changeQuote(req, await startQuote(req, inquiry.id, draft), {
      status: 'sent',
      sentAt: at,
      sentBy: 'demo data',
      ...(message && { changeRequests: [{ at, message }], needsAnswer: true }),
    })
  }
}
