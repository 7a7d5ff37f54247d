import { suppressedSince } from '@/features/contacts/subscribers/suppression'
import { confirmationLink } from '@/features/platform/consent/links'
import { setClock } from '@/lib/base/clock'
import { uniqueEmail } from './api'
import { answer, asOwner, call, newRequest, records, shop } from './shop'

/**
 * Unfreezes the clock, for rules that compare times with `createdAt`, which always uses the real
 * time.
 */
export const realClock = () => setClock(undefined)

export async function confirm(email: string, newsletter = true) {
  const link = new URL(confirmationLink(shop.payload, { email, newsletter, advertising: true }))
  return call('POST', link.pathname + link.search)
}

/** Signs up with advertising consent, and confirms. */
export async function reader({ email = uniqueEmail(), firstName = 'Nino', headers = {} } = {}) {
  await call('POST', '/newsletter-signup', { email, firstName, advertisingConsent: true }, headers)
  await confirm(email)
  return { email, id: (await records('subscribers', { email }))[0].id }
}

/** The subscriber's status, the consent's status, and whether imports skip the address. */
export const standing = async (email: string) => [
  (await records('subscribers', { email }))[0]?.status,
  (await records('consents', { email }))[0]?.status,
  Boolean(await suppressedSince(await newRequest(), email)),
]

export async function importOptedIn(...emails: string[]) {
  const rows = emails.map((email) => `${email},2024-03-01,Fair`)
  const heading = 'Email,Advertising consent date,Advertising consent source'
  return importLines(heading, ...rows)
}

export async function importLines(...lines: string[]) {
  const form = new FormData()
  form.set('file', new Blob([lines.join('\n')]), 'list.csv')
  form.set('optedIn', 'true')
  const headers = { Authorization: `JWT ${shop.staffToken}` }
  return (await answer('POST', '/api/subscribers/import', form, headers)).json()
}

export async function readdress(slug: string, id: unknown, more = {}) {
  const change = { email: uniqueEmail(), ...more }
  const { status, text } = await asOwner('PATCH', `/${slug}/${id}`, change)
  if (status !== 200) throw new Error(text)
  return change.email
}

export const ask = async (action: string, email: string, more = {}) =>
  (await asOwner('POST', `/personal-data/${action}`, { email, ...more })).json

/** Returns the names of the collections that contain this text anywhere. */
export async function collectionsHolding(words: string) {
  const names = []
  for (const collection of await shop.payload.db.connection.db.collections()) {
    if (JSON.stringify(await collection.find().toArray()).includes(words))
      names.push(collection.collectionName)
  }
  return names.sort()
}
