import { expect } from 'vitest'
import { unique, uniqueEmail } from './api'
import { asStaff, call, dayIn, mailsOf, records, shop, tokenIn, traveller } from './shop'

export async function ok(reply: ReturnType<typeof call>) {
  const { status, text, json } = await reply
  expect(status, text).toBeLessThan(300)
  return json
}

export async function newInquiry(fields = {}) {
  const data = { name: 'Ada Lovelace', email: uniqueEmail(), message: 'Just us three?', ...fields }
  return (await ok(asStaff('POST', '/inquiries', data))).doc
}

export const statusOf = async (collection: 'inquiries' | 'quotes' | 'bookings', id: string) =>
  (await records(collection, { id }))[0]?.status

/** Three seats at €1,000, a single room, a driver and a discount: €3,400, of which 30% is €1,020. */
export const proposal = (changes = {}) => ({
  title: 'Sanatoriums at dawn',
  note: 'As we said on the phone.',
  startDate: dayIn(100),
  endDate: dayIn(103),
  groupSize: 3,
  days: [
    { title: 'Tskaltubo', text: 'The bathhouses.\n- Bring boots', position: '42.33, 42.60' },
    { title: 'Chiatura' },
  ],
  included: 'A guide\n- All breakfasts',
  lodging: 'A guest house',
  priceCents: 100_000,
  singleRooms: 1,
  singleSupplementCents: 20_000,
  lines: [
    { label: 'Driver', count: 2, amountCents: 15_000 },
    { label: 'Returning guests', amountCents: -10_000 },
  ],
  acceptBy: dayIn(10),
  key: unique(),
  ...changes,
})

export const ACCEPTANCE = { name: 'Ada Lovelace', phone: '+44 20 7946 0000', acceptTerms: true }

/** Sends a draft, and returns what its client and staff can do with it. */
export async function sendDraft(inquiry, id: string) {
  await ok(asStaff('POST', `/quotes/${id}/send`, {}))
  const token = tokenIn((await mailsOf(inquiry.id, 'quote')).at(-1))
  const post = (step: string, body = {}) =>
    call('POST', `/my-quote/${step}?token=${token}`, { ...ACCEPTANCE, ...body })
  const stored = async () => (await records('quotes', { id }))[0]
  return {
    ...{ id, inquiry, token, post, stored },
    act: (action: string, body = {}) => asStaff('POST', `/quotes/${id}/${action}`, body),
    guest: async () => Object.assign(traveller(''), { id: (await stored()).booking as string }),
    revise: async (changes = {}) =>
      (await ok(asStaff('POST', `/quotes/${id}/revise`, proposal(changes)))).id as string,
    async pay(provider: 'stripe' | 'paypal' = 'stripe', body = {}) {
      await shop[provider].pay((await ok(post(`pay/${provider}`, body))).id)
      await shop[provider].releaseWebhooks()
    },
  }
}

export async function sentQuote(changes = {}) {
  const inquiry = await newInquiry()
  const { id } = await ok(asStaff('POST', `/inquiries/${inquiry.id}/quote`, proposal(changes)))
  return sendDraft(inquiry, id)
}
