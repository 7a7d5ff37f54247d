import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { removeRecords } from '@/features/office/trial/remove-records'
import { roomPlanOf } from '@/features/trips/rooms/plan'
import { suggestRooms } from '@/features/trips/rooms/wishes'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { giveRoom, party } from '../../../support/on-the-trip'
import { ask } from '../../../support/people'
import {
  asOwner,
  asStaff,
  DAY,
  newDeparture,
  newRequest,
  passTime,
  records,
  shop,
} from '../../../support/shop'

async function hotelRows(departure: string, query = ''): Promise<Record<string, string>[]> {
  const { text } = await asStaff('GET', `/departures/${departure}/rooms${query}`)
  return parse(text, { columns: true, bom: true })
}

const hotelList = async (departure: string) =>
  (await hotelRows(departure)).map((row) => `${row.Room} ${row['Room type']}: ${row.Name}`.trim())

const emptyRoom = (departure: string, ...travellerIds: string[]) =>
  asStaff('POST', `/departures/${departure}/empty-room`, { travellerIds })

/** Ana and Bo book together. Cy and Di each book alone. */
async function scene() {
  const departure = await newDeparture({ singleSupplementCents: 25_000 })
  const pair = await party(departure, [{ name: 'Ana' }, { name: 'Bo' }])
  const [cy, di] = [
    await party(departure, [{ name: 'Cy' }]),
    await party(departure, [{ name: 'Di' }]),
  ]
  const [ana, bo] = pair.ids
  return { departure, pair, cy, di, ids: { ana, bo, cy: cy.ids[0], di: di.ids[0] } }
}

export function rooms() {
  test('what travellers say on their pages becomes a suggestion across bookings', async () => {
    const departure = await newDeparture({ singleSupplementCents: 25_000 })
    const [ana, bo] = [
      await party(departure, [{ name: 'Ana' }]),
      await party(departure, [{ name: 'Bo' }]),
    ]
    await party(departure, [{ name: 'Cy' }], { singleRooms: 1 })
    const said = await ana.fillIn(0, { name: 'Ana Popa', roomType: 'double', roomSharing: 'Bo' })
    expect(said.status, said.text).toBe(200)
    await bo.fillIn(0, { name: 'Bo Ek', roomType: 'double', roomSharing: 'ana popa' })

    const { guests, unplaced } = await roomPlanOf(await newRequest(), departure)
    expect(suggestRooms(guests, unplaced)).toMatchObject([
      { type: 'double', guests: [{ name: 'Ana Popa' }, { name: 'Bo Ek' }] },
      { type: 'single', guests: [{ name: 'Cy', paysForSingle: true }] },
    ])
  })

  test('the hotel’s list has everyone, and passport data only when asked for', async () => {
    const { departure, ids } = await scene()
    await party(departure, [{ name: '=Eve', passportNumber: 'X1234567', diet: 'Nuts' }])
    await giveRoom(departure, 'twin', ids.bo, ids.cy)
    await giveRoom(departure, 'single', ids.di)
    expect(await hotelList(departure)).toEqual([
      '1 Twin: Bo',
      '1 Twin: Cy',
      '2 Single: Di',
      'No room yet: Ana',
      "No room yet: '=Eve",
    ])
    expect((await hotelRows(departure))[0]).toEqual({
      Room: '1',
      'Room type': 'Twin',
      Name: 'Bo',
      'Shares with': 'Cy',
    })
    expect((await hotelRows(departure, '?passports=true'))[4]['Passport number']).toBe('X1234567')
    const logged = await records('audit-log', { record: departure, action: 'export' })
    expect(logged.map(({ summary }) => /passport/.test(summary))).toEqual([false, false, true])
  })

  test('of two members of staff who pair the same person, one is told and changes nothing', async () => {
    const { departure, ids } = await scene()
    const replies = await Promise.all([
      giveRoom(departure, 'twin', ids.ana, ids.cy),
      giveRoom(departure, 'twin', ids.bo, ids.cy),
      giveRoom(departure, 'single', ids.di),
    ])
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409])
    expect(replies.find(({ status }) => status === 409).json.message).toMatch(
      /^Cy has a room by now/,
    )
    expect(await records('beds', { departure })).toHaveLength(3)
    expect((await roomPlanOf(await newRequest(), departure)).rooms).toHaveLength(2)
  })

  test('a double click counts once, and a stale screen cannot empty a colleague’s room', async () => {
    const { departure, ids } = await scene()
    const twice = await Promise.all([0, 1].map(() => giveRoom(departure, 'twin', ids.ana, ids.bo)))
    expect(twice.map(({ status }) => status)).toEqual([200, 200])
    for (let times = 0; times < 2; times++)
      expect((await emptyRoom(departure, ids.ana, ids.bo)).status).toBe(200)
    await giveRoom(departure, 'double', ids.ana, ids.cy)
    expect((await emptyRoom(departure, ids.ana, ids.bo)).status).toBe(409)
    expect((await hotelList(departure)).slice(0, 2)).toEqual(['1 Double: Ana', '1 Double: Cy'])
  })

  test('bad input is refused whole', async () => {
    const { departure, ids } = await scene()
    const [stranger] = (await party(await newDeparture(), [{ name: 'Zed' }])).ids
    const single = (id: string) => ({ type: 'single', travellerIds: [id] })
    for (const [given, status, message] of [
      [[], 400, /at least one room/],
      [[{ type: 'suite', travellerIds: [ids.ana] }], 400, /single, twin or double/],
      [[{ type: 'twin', travellerIds: [ids.ana] }], 400, /takes two/],
      [[{ type: 'twin', travellerIds: [ids.ana, ids.ana] }], 400, /one bed only/],
      [[single(ids.ana), single(stranger)], 409, /no longer travels/],
    ] as const) {
      const reply = await asStaff('POST', `/departures/${departure}/rooms`, { rooms: given })
      expect([reply.status, reply.json.message]).toEqual([status, expect.stringMatching(message)])
    }
    expect(await records('beds', { departure })).toEqual([])
  })

  test.each([
    ['cancels', ({ cy }) => done(cy, 'cancel'), []],
    ['moves', async ({ cy }) => done(cy, 'move', { departureId: await newDeparture() }), []],
    [
      'hands the seat over',
      ({ cy, ids }) => done(cy, 'hand-over', { travellerId: ids.cy, name: 'Eve' }),
      ['No room yet: Eve'],
    ],
    [
      'hands the booking over',
      ({ cy }) => done(cy, 'hand-over', { name: 'Eve', email: uniqueEmail() }),
      ['No room yet: Eve'],
    ],
  ])(
    'when a room mate %s, the other needs a room and keeps its number',
    async (_, leave, added) => {
      const given = await scene()
      const { departure, ids } = given
      await giveRoom(departure, 'double', ids.ana, ids.cy)
      await leave(given)
      await giveRoom(departure, 'single', ids.bo)
      expect(await hotelList(departure)).toEqual([
        '2 Single: Bo',
        'No room yet: Ana',
        ...added,
        'No room yet: Di',
      ])
      expect((await giveRoom(departure, 'twin', ids.di, ids.cy)).status).toBe(409)
      await giveRoom(departure, 'twin', ids.di, ids.ana)
      expect((await hotelList(departure)).slice(0, 2)).toEqual(['1 Twin: Ana', '1 Twin: Di'])
    },
  )

  test('someone who is dropped, or who moves back, never ends up in another’s room', async () => {
    const { departure, pair, cy, ids } = await scene()
    await giveRoom(departure, 'single', ids.cy)
    await giveRoom(departure, 'twin', ids.ana, ids.bo)
    await pair.drop(1)
    await done(cy, 'move', { departureId: await newDeparture() })
    await giveRoom(departure, 'single', ids.di)
    await done(cy, 'move', { departureId: departure })
    expect(await hotelList(departure)).toEqual([
      '1 Single: Di',
      'No room yet: Ana',
      'No room yet: Cy',
    ])
  })

  test('a bed is in its booker’s export, and is erased with the booking', async () => {
    const { departure, cy, ids } = await scene()
    await giveRoom(departure, 'double', ids.cy, ids.di)
    expect((await ask('export', cy.email)).bookings[0].beds).toMatchObject([
      { traveller: ids.cy, room: 1, roomType: 'double' },
    ])
    passTime(210 * DAY)
    await ask('erase', cy.email)
    const [bed] = await records('beds', { booking: cy.id })
    expect([bed.room, bed.roomType]).toEqual([undefined, undefined])
  })

  test('a companion who has an address gets their own bed exported and erased', async () => {
    const { departure, pair, ids } = await scene()
    const email = uniqueEmail()
    await done(pair, 'hand-over', { travellerId: ids.bo, name: 'Eve', email })
    const eve = await pair.idAt(1)
    await giveRoom(departure, 'twin', ids.ana, eve)
    expect((await ask('export', email)).beds).toMatchObject([{ traveller: eve, room: 1 }])
    passTime(210 * DAY)
    await ask('erase', email)
    expect((await records('beds', { departure })).map(({ room }) => room)).toEqual([1, undefined])
  })

  test('beds go with their departure, and with trial bookings', async () => {
    const [left, other] = [await newDeparture(), await newDeparture()]
    const guest = await party(left, [{ name: 'Ana' }])
    await giveRoom(left, 'single', guest.ids[0])
    await done(guest, 'move', { departureId: other })
    await giveRoom(other, 'single', guest.ids[0])
    expect((await asOwner('DELETE', `/departures/${left}`)).status).toBe(200)
    expect(await records('beds', { booking: guest.id })).toMatchObject([{ departure: other }])
    await removeRecords(shop.payload, ['simulated', 'sandbox'])
    expect(await records('beds')).toEqual([])
  })
}
