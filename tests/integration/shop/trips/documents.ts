import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { documentsFor } from '@/features/trips/documents/queries'
import { media, privateFileName } from '@/providers/media/store'
import { unique, uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { ask, collectionsHolding } from '../../../support/people'
import { bookedOn } from '../../../support/questions'
import {
  asOwner,
  asStaff,
  call,
  tokenIn,
  DAY,
  newDeparture,
  newRequest,
  passTime,
  records,
  shop,
  traveller,
} from '../../../support/shop'

async function give(owner: string, id: string, title: string, more = {}) {
  const file = (await uploadAsStaff(pdfSaying(title))).json.id
  const body = { for: owner, id, documents: [{ file, title }], ...more }
  const { status } = await asStaff('POST', '/documents/add', body)
  return { status, file, body, id: (await records('documents', { file }))[0]?.id }
}

const titlesFor = async (guest) =>
  (await documentsFor(await newRequest(), await guest.booking())).map(({ title }) => title)

async function isStored(file: string) {
  await removeUnusedFiles(shop.payload)
  return Boolean(await media().read(privateFileName(file)))
}

async function newTour() {
  const data = { title: unique('Tour'), _status: 'published' } as const
  return (await shop.payload.create({ collection: 'tours', data })).id
}

export function documents() {
  test('reaches the bookings that it is for, and no other', async () => {
    const tour = await newTour()
    const [may, june] = [await newDeparture({ tour }), await newDeparture({ tour })]
    const [nino, ana] = [await traveller(may).book(), await traveller(may).book()]
    const [later, stranger] = [
      await traveller(june).book(),
      await traveller(await newDeparture()).book(),
    ]
    const reading = await give('tour', tour, 'Reading list')
    const hotels = await give('departure', may, 'Hotels')
    const ticket = await give('booking', nino.id, 'Ticket')

    const got = async (guest) => {
      const token = tokenIn((await guest.mails('booking-confirmation'))[0])
      const statuses = []
      for (const { id } of [reading, hotels, ticket])
        statuses.push((await call('GET', `/my-booking/document?token=${token}&id=${id}`)).status)
      return statuses
    }
    expect(await got(nino)).toEqual([200, 200, 200])
    expect(await got(ana)).toEqual([200, 200, 404])
    expect(await got(later)).toEqual([200, 404, 404])
    expect(await got(stranger)).toEqual([404, 404, 404])

    await done(nino, 'move', { departureId: june })
    expect(await titlesFor(nino)).toEqual(['Ticket', 'Reading list'])
    await done(nino, 'cancel')
    expect(await titlesFor(nino)).toEqual(['Ticket'])
  })

  test('of the booker’s is closed to a traveller’s own link', async () => {
    const guest = await bookedOn({})
    const { token } = await guest.seat(1)
    const statusOf = async ({ id }) =>
      (await call('GET', `/my-seat/document?token=${token}&id=${id}`)).status
    expect(await statusOf(await give('departure', guest.departure, 'Hotels'))).toBe(200)
    expect(await statusOf(await give('booking', guest.id, 'Tickets'))).toBe(404)
  })

  test('is added once by two clicks at once, and its file goes when it is removed', async () => {
    const departure = await newDeparture()
    const file = (await uploadAsStaff(pdfSaying('Map'), 'Old town.pdf')).json.id
    const body = { for: 'departure', id: departure, documents: [{ file }] }
    const replies = await Promise.all([1, 2].map(() => asStaff('POST', '/documents/add', body)))
    expect(replies.map(({ status }) => status)).toEqual([200, 200])
    const added = await records('documents', { departure })
    expect(added).toMatchObject([{ title: 'Old town' }])
    expect(await isStored(file)).toBe(true)

    expect((await asStaff('POST', `/documents/${added[0].id}/remove`)).status).toBe(200)
    expect(await isStored(file)).toBe(false)
  })

  test('goes with its departure or its tour', async () => {
    const tour = await newTour()
    const departure = await newDeparture({ tour })
    const given = [await give('departure', departure, 'Hotels'), await give('tour', tour, 'Books')]
    await asOwner('DELETE', `/departures/${departure}`)
    expect([await isStored(given[0].file), await isStored(given[1].file)]).toEqual([false, true])
    await asOwner('DELETE', `/tours/${tour}`)
    expect(await isStored(given[1].file)).toBe(false)
  })

  test('of a booking does not pass to a new holder, also from a screen opened before', async () => {
    const guest = await traveller(await newDeparture()).book()
    const ticket = await give('booking', guest.id, 'Nino’s ticket', { holder: 0 })
    const to = { name: 'Ana Kapanadze', email: uniqueEmail() }
    await done(guest, 'hand-over', { ...to, key: randomUUID() })
    expect((await give('booking', guest.id, 'Nino’s visa', { holder: 0 })).status).toBe(409)
    await give('booking', guest.id, 'Ana’s ticket', { holder: 1 })
    expect(await titlesFor(guest)).toEqual(['Ana’s ticket'])
    expect((await ask('export', to.email)).files).toHaveLength(1)
    expect((await ask('export', guest.email)).files).toMatchObject([{ id: ticket.file }])
  })

  test('is not exported to someone who has typed its id', async () => {
    const { file } = await give(
      'booking',
      (await traveller(await newDeparture()).book()).id,
      'Visa',
    )
    const other = await traveller(await newDeparture()).book()
    await other.fillIn(0, { diet: file })
    const exported = await ask('export', other.email)
    expect([JSON.stringify(exported).includes(file), exported.files]).toEqual([true, []])
  })

  test('of a booking is exported and erased with its booker', async () => {
    const departure = await newDeparture()
    const guest = await traveller(departure).book()
    const title = unique('Visa letter')
    const [own, shared] = [
      await give('booking', guest.id, title),
      await give('departure', departure, 'Hotels'),
    ]
    expect((await ask('export', guest.email)).files).toMatchObject([
      { name: 'notes.pdf', base64: pdfSaying(title).toString('base64') },
    ])
    passTime(207 * DAY)
    expect((await ask('erase', guest.email)).waiting).toEqual([])
    expect(await collectionsHolding(title)).toEqual([])
    expect([await isStored(own.file), await isStored(shared.file)]).toEqual([false, true])
    expect((await give('booking', guest.id, 'Too late')).status).toBe(409)
  })
}
