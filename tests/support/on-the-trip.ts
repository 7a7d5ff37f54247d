import { expect } from 'vitest'
import { guideSheet } from '@/features/trips/guide-link/guide-sheet'
import { unique, uniqueEmail } from './api'
import { asStaff, newRequest, shop, traveller } from './shop'

/** A confirmed booking with one traveller for each row. The first row is the booker's. */
export async function party(departureId: string, rows: Record<string, string>[], more = {}) {
  const entry = { departureId, name: rows[0].name, email: uniqueEmail(), ...more }
  const reply = await asStaff('POST', '/bookings/enter', { ...entry, groupSize: rows.length })
  expect(reply.status, reply.text).toBe(201)
  const guest = Object.assign(traveller(departureId, entry), { id: reply.json.id })
  await guest.transfer((await guest.booking()).firstPaymentCents, unique())
  const seated = (await guest.booking()).travellers
  const travellers = seated.map((row, index) => ({ ...row, ...rows[index] }))
  await shop.payload.update({ collection: 'bookings', id: guest.id, data: { travellers } })
  return Object.assign(guest, { ids: seated.map(({ id }) => id) })
}

export const giveRoom = (departure: string, type: string, ...travellerIds: string[]) =>
  asStaff('POST', `/departures/${departure}/rooms`, { rooms: [{ type, travellerIds }] })

export const tokenOf = (link: string) => new URL(link, 'http://site').searchParams.get('token')

/** A sheet's answer, with what it tells the service worker and the words that a reader sees. */
export async function readSheet(response: Response) {
  const html = await response.text()
  const tag = /name="offline-copy" content="(.+?)"/.exec(html)?.[1]
  return {
    status: response.status,
    headers: response.headers,
    html,
    about: tag && JSON.parse(decodeURIComponent(tag)),
    words: html
      .replace(/<(style|script)\b.*?<\/\1>/gs, '')
      .replace(/<[^>]+>/g, ' ')
      .replace(/\s+/g, ' '),
  }
}

export async function guideLink(departure: string, body = {}) {
  const path = `/departures/${departure}/guide-link`
  const reply = await asStaff('POST', path, body)
  expect(reply.status, reply.text).toBe(200)
  const { link, linkId } = reply.json
  return {
    linkId,
    token: tokenOf(link),
    open: async () => readSheet(await guideSheet(await newRequest(), tokenOf(link))),
    act: (name: string, data = {}) => asStaff('POST', `${path}/${name}`, { linkId, ...data }),
  }
}
