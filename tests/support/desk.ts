import { parse } from 'csv-parse/sync'
import { expect } from 'vitest'
import { unique, uniqueEmail } from './api'
import { datedDeparture } from './journey'
import { asStaff, traveller } from './shop'

/** A booking that staff have entered, with its seats held for a week. */
export async function enteredBooking(more = {}, fields = {}) {
  const departure = await datedDeparture(fields)
  const body = { departureId: departure, name: 'Ion Popa', email: uniqueEmail(), ...more }
  const { id, reference } = (await asStaff('POST', '/bookings/enter', body)).json
  return Object.assign(traveller(departure, body), { id, reference, departure })
}

/** Carries out an action that must succeed, and returns its answer. */
export async function done(guest, action: string, data = {}) {
  const { status, text, json } = await guest.act(action, { key: unique(), ...data })
  expect(status, text).toBe(200)
  return json
}

/** A booking's rows in the export of the ledger. */
export async function ledgerRows(guest, query = '') {
  const { reference } = await guest.booking()
  const { text } = await asStaff('GET', `/payments/export?${query}`)
  const rows: Record<string, string>[] = parse(text, { columns: true, bom: true })
  return rows.filter(({ Booking }) => Booking === reference)
}
