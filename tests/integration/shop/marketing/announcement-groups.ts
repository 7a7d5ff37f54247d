import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { queueAnnouncements } from '@/features/marketing/announcements/send-announcement'
import { unique, uniqueEmail } from '../../../support/api'
import { goLive } from '../../../support/go-live'
import { reader, realClock } from '../../../support/people'
import { block, paragraph, richText, words } from '../../../support/rich-text'
import {
  asOwner,
  asStaff,
  dayIn,
  newDeparture,
  records,
  shop,
  traveller,
} from '../../../support/shop'
import { inquire, stored } from '../../../support/visits'

async function addReaders(number: number, fields = {}) {
  const emails = Array.from({ length: number }, () => uniqueEmail())
  const confirmed = { status: 'confirmed', confirmedAt: new Date(0) }
  await stored('subscribers').insertMany(
    emails.map((email) => ({ email, ...confirmed, ...fields })),
  )
  onTestFinished(
    async () => void (await stored('subscribers').deleteMany({ email: { $in: emails } })),
  )
  return emails
}

async function newTour() {
  const data = { title: unique('Tour'), _status: 'published' } as const
  const { id } = await shop.payload.create({ collection: 'tours', data: data as never })
  onTestFinished(async () => void (await stored('tours').deleteOne({ title: data.title })))
  return id
}

async function write(group?: string, body = richText(paragraph(words('New dates.')))) {
  const { id } = (await asStaff('POST', '/announcements', { subject: 'News', group, body })).json
    .doc
  const path = `/announcements/${id}`
  const progress = async () => (await asStaff('GET', `${path}/progress`)).json
  onTestFinished(async () => void (await stored('messages').deleteMany({ cause: id })))

  /** Runs the job to its end. Each run knows only what is stored, as after a restart. */
  async function recipients() {
    while ((await progress()).status === 'sending') {
      await queueAnnouncements(shop.payload)
      await stored('messages').updateMany({ cause: id }, { $set: { status: 'sent' } })
    }
    const messages = await stored('messages').find({ cause: id }).toArray()
    return messages.map(({ to }) => to).sort()
  }
  return { path, progress, recipients, send: (shown?) => asStaff('POST', `${path}/send`, shown) }
}

async function mailedTo(group: string) {
  const { send, progress, recipients } = await write(group)
  const { total } = await progress()
  await send({ group, total })
  const mailed = await recipients()
  expect(mailed).toHaveLength(total)
  return mailed
}

const tag = (body: object) => asStaff('POST', '/subscribers/tag', body)
const tagsOf = async (email: string) => (await records('subscribers', { email }))[0].tags

export function announcementGroups() {
  beforeEach(realClock)

  test('tags are tidied, and added to or removed from many without touching the rest', async () => {
    const [city, { id, email }] = [unique('Town'), await reader()]
    await asStaff('PATCH', `/subscribers/${id}`, { tags: [' VIP', 'vip', 'Fair  2026'], city })
    const [[neighbour], [elsewhere]] = [await addReaders(1, { city }), await addReaders(1)]
    const inTown = { where: {}, search: city }
    expect((await tag({ ...inTown, tag: '$Spring', total: 3 })).status).toBe(409)
    expect((await tag({ ...inTown, tag: '$Spring', total: 2 })).json.changed).toBe(2)
    expect((await tag({ ...inTown, tag: '$spring' })).json.changed).toBe(0)
    await tag({ where: { id: { in: [id] } }, tag: 'Vip', remove: true })
    expect((await tag({ where: { id: { in: [] } }, tag: 'none' })).json.changed).toBe(0)
    expect((await tag({ tag: 'everyone' })).status).toBe(400)
    expect(await tagsOf(email)).toEqual(['fair 2026', '$spring'])
    expect(await tagsOf(neighbour)).toEqual(['$spring'])
    expect((await tagsOf(elsewhere)) ?? []).toEqual([])
  })

  test('following the link is kept as the opt-in time, which a new address loses', async () => {
    const { id } = await reader()
    const put = async (body) => (await asStaff('PUT', `/admin/emails/${id}`, body)).json.optedInAt
    expect(Date.parse(await put({ name: 'Nino' }))).toBeGreaterThan(Date.now() - 600_000)
    expect(await put({ email: uniqueEmail() })).toBeNull()
  })

  test('a tag reaches its confirmed members of that moment once, over several batches', async () => {
    const tags = [unique('a:tag').toLowerCase()]
    const members = await addReaders(450, { tags })
    for (const status of ['pending', 'unsubscribed']) await addReaders(1, { tags, status })
    const [late] = await addReaders(1)
    const { send, recipients } = await write(`tag:${tags}`)
    expect((await send({ total: 450 })).status).toBe(200)
    await tag({ where: {}, tag: tags[0], remove: true })
    await tag({ where: { email: { equals: late } }, tag: tags[0] })
    await asStaff('POST', '/subscribers/unsubscribe', { email: members.pop() })
    expect(await recipients()).toEqual(members.sort())
    expect(
      await shop.payload.db.connection.collection('announcement-recipients').findOne(),
    ).toBeNull()
  })

  test('inquirers and past travellers count only as confirmed subscribers, and trials not on a live site', async () => {
    const [tour, people] = [await newTour(), await addReaders(7)]
    const [asked, askedInDemo, went, wentInTrial, cancelled, goesSoon, wentElsewhere] = people
    for (const email of [asked, asked, askedInDemo, uniqueEmail()]) await inquire({ email, tour })
    await inquire({ email: went })
    await stored('inquiries').updateOne({ email: askedInDemo }, { $set: { isDemo: true } })
    const [past, other] = [await newDeparture({ tour }), await newDeparture()]
    for (const email of [went, wentInTrial, uniqueEmail()]) await traveller(past, { email }).book()
    await (
      await traveller(past, { email: cancelled }).book()
    ).act('cancel', { refundCents: 0, reason: 'No' })
    await traveller(other, { email: wentElsewhere }).book()
    await stored('departures').updateMany({}, { $set: { endDate: dayIn(-2) } })
    await traveller(await newDeparture({ tour }), { email: goesSoon }).book()
    const real = { email: { $in: people.filter((email) => email !== wentInTrial) } }
    await stored('bookings').updateMany(real, { $set: { mode: 'live' } })
    onTestFinished(
      async () => void (await stored('bookings').updateMany(real, { $set: { mode: 'simulated' } })),
    )
    const [demo] = await addReaders(1, { isDemo: true })

    goLive()
    expect(await mailedTo(`inquirers:${tour}`)).toEqual([asked])
    expect(await mailedTo(`travellers:${tour}`)).toEqual([went])
    expect(await mailedTo('travellers')).toEqual([went, wentElsewhere].sort())
    expect(await mailedTo('everyone')).not.toContain(demo)
  })

  test('a group that is empty, gone, malformed or not the one shown sends nothing', async () => {
    const tags = [unique('tag').toLowerCase()]
    await addReaders(2, { tags })
    const tour = await newTour()
    const [gone, empty] = [await write(`inquirers:${tour}`), await write('tag:nobody')]
    expect((await asOwner('DELETE', `/tours/${tour}`)).status).toBe(200)
    expect(await gone.progress()).toMatchObject({
      total: 0,
      problem: expect.stringContaining('deleted'),
    })
    expect([(await gone.send()).status, (await empty.send()).status]).toEqual([409, 409])

    const { path, send, progress } = await write(`tag:${tags}`)
    for (const group of ['', null, 'tag:', 'inquirers', 'travellers:'])
      expect((await asStaff('PATCH', path, { group })).status).toBe(400)
    expect((await send({ total: 1 })).status).toBe(409)
    await asStaff('PATCH', path, { group: 'everyone' })
    expect((await send({ group: `tag:${tags}` })).status).toBe(409)
    expect((await progress()).status).toBe('draft')
  })

  test('a tour card says that it is sold out, and an unpublished one stops the sending', async () => {
    const [tour] = [await newTour(), await addReaders(1)]
    await newDeparture({ tour, fullyBooked: true })
    const { path, send, progress } = await write(undefined, richText(block('tourCard', { tour })))
    const preview = async () => (await asStaff('GET', `${path}/preview`)).json.text
    expect(await preview()).toContain('Fully booked')
    await asOwner('PATCH', `/tours/${tour}`, { _status: 'draft' })
    for (const said of [await preview(), (await progress()).problem, (await send()).json.message])
      expect(said).toContain('no longer published')
    expect((await progress()).status).toBe('draft')
  })
}
