import { expect } from 'vitest'
import { owner, uniqueEmail, visitor } from './api'
import { linkIn, waitForMail } from './inbox'

export const CONFIRMATION = /confirm your subscription/

export const signUp = (email: string, fields = {}) =>
  visitor().post('/api/newsletter-signup', { email, ...fields })

export const inquire = (email: string, fields = {}) =>
  visitor().post('/api/contact', { name: 'Nino', email, message: 'Is May open?', ...fields })

/** Presses the button on the page that a mailed link opens. */
export const press = (link: string) => visitor().post(`/api${link}`)

/** The one record of this address in a collection, if any. */
export const recordOf = async (slug: string, email: string) =>
  (await (await owner()).find(slug, { email }))[0]

export const messagesTo = async (to: string) => (await owner()).find('messages', { to })

/** Signs up, and returns the confirmation mail and its two links. */
export async function pendingSubscriber(fields = {}, email = uniqueEmail()) {
  await signUp(email, fields)
  const mail = await waitForMail(email, CONFIRMATION)
  const confirmLink = linkIn(mail, '/newsletter/confirm')
  return { email, mail, confirmLink, unsubscribeLink: linkIn(mail, '/unsubscribe') }
}

export async function confirmedSubscriber(fields = {}) {
  const subscriber = await pendingSubscriber(fields)
  expect((await press(subscriber.confirmLink)).status).toBe(200)
  return subscriber
}

/** Options for `expect.poll` when it waits for a background job. */
export const EVENTUALLY = { timeout: 30_000, interval: 150 }
