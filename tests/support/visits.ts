import { onTestFinished } from 'vitest'
import { modelOf } from '@/lib/db/model'
import { env, type Env } from '@/lib/env'
import { unique, uniqueEmail } from './api'
import { asOwner, call, shop } from './shop'
import { CHROME } from './user-agents'

export const stored = (slug) => modelOf(shop.payload, slug).collection

export async function forgetVisitsAndInquiries() {
  for (const name of ['sessions', 'daily-totals', 'inquiry-totals', 'progress', 'inquiries'])
    await shop.payload.db.connection.collection(name).deleteMany({})
}

export function withSettings(settings: Partial<Env>) {
  const before = Object.fromEntries(Object.keys(settings).map((name) => [name, env()[name]]))
  onTestFinished(() => void Object.assign(env(), before))
  Object.assign(env(), settings)
}

/** One browser's visit. Every tracking report includes the fields in `always`. */
export function newVisit(always = {}) {
  const sessionId = unique('session')
  return {
    sessionId,
    cookie: { Cookie: `visit=${sessionId}` },
    report: (fields = {}, headers = {}) =>
      call(
        'POST',
        '/analytics/track',
        { sessionId, pageViews: 1, currentPage: '/', ...always, ...fields },
        { 'User-Agent': CHROME, ...headers },
      ),
    record: () => stored('sessions').findOne({ sessionId }),
  }
}

/** Submits the inquiry form, and returns the stored inquiry. */
export async function inquire(fields = {}, headers = {}) {
  const inquiry = { name: 'Ada', email: uniqueEmail(), message: unique('Hello'), ...fields }
  await call('POST', '/inquiries', inquiry, headers)
  return stored('inquiries').findOne({ email: inquiry.email }, { sort: { _id: -1 } })
}

export async function report(path: string, query = {}) {
  const { status, json } = await asOwner('GET', `${path}?${new URLSearchParams(query)}`)
  if (status !== 200) throw new Error(`${path} gave ${status}: ${json.message}`)
  return json
}

export const visitStats = async (query = {}) => (await report('/visitor-analytics', query)).stats
