import { expect } from 'vitest'
import { asHolder, messagesFor } from '@/features/trips/messages/queries'
import { sendDueMessages } from '@/features/trips/messages/send-due'
import { unique } from './api'
import { asStaff, newRequest, records, shop } from './shop'

export const draft = (more = {}) => ({
  subject: unique('Subject'),
  body: unique('Text'),
  key: unique(),
  ...more,
})

/** Sends or schedules a message that must be accepted. `to` is such as `/departures/{id}`. */
export async function write(to: string, more = {}) {
  const written = draft(more)
  const { status, text, json } = await asStaff('POST', `${to}/message`, written)
  expect(status, text).toBe(200)
  return { ...json, ...written }
}

/** As two instances would. */
export const runMessageJob = () =>
  Promise.all([sendDueMessages(shop.payload), sendDueMessages(shop.payload)])

export const messagesMailedTo = ({ email }) =>
  records('messages', { to: email, kind: 'staff-message' })

export const subjectsMailedTo = async (person) =>
  (await messagesMailedTo(person)).map(({ subject }) => subject)

export async function subjectsOnPageOf(guest) {
  const booking = await guest.booking()
  const shown = await messagesFor(await newRequest(), booking, asHolder(booking))
  return shown.map(({ subject }) => subject)
}
