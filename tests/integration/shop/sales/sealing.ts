import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { Types } from 'mongoose'
import { expect, onTestFinished, test } from 'vitest'
import {
  queueAnnouncements,
  startAnnouncement,
} from '@/features/marketing/announcements/send-announcement'
import { writeArchive } from '@/features/platform/backup/write-archive'
import { now } from '@/lib/base/clock'
import { SEALED, sealText } from '@/lib/base/seal'
import { modelOf } from '@/lib/db/model'
import { migrations } from '@/migrations'
import { media } from '@/providers/media/store'
import { unique, uniqueEmail } from '../../../support/api'
import { paragraph, richText, words } from '../../../support/rich-text'
import {
  asOwner,
  call,
  newDeparture,
  newRequest,
  records,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'

const details = {
  birthDate: '1961-07-23',
  nationality: 'Liechtensteiner',
  passportExpiry: '2061-03-19',
  diet: 'Allergic to macadamias',
  emergencyContact: 'Aunt Übelhör, +423 555 0177',
  insurance: 'Policy QX-77-ZETA',
}

const raw = (name: string) => shop.payload.db.connection.collection(name)
const byId = (id: string) => ({ _id: new Types.ObjectId(id) })

async function bookedWithDetails() {
  const departure = await newDeparture()
  const guest = await traveller(departure, { groupSize: 2 }).book()
  for (const index of [0, 1]) expect((await guest.fillIn(index, details)).status).toBe(200)
  return { guest, departure }
}

/** Which of the values a thief would find, in the database or in an archive of it. */
async function exposed(values: string[]) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-sealing-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const client = shop.payload.db.connection.getClient()
  const file = path.join(folder, 'archive.tar.gz')
  await writeArchive({ client, media: media(), secret: shop.payload.config.secret }, file)
  const loot = [gunzipSync(fs.readFileSync(file))]
  for (const collection of await client.db().collections())
    loot.push(Buffer.from(JSON.stringify(await collection.find().toArray())))
  return values.filter((value) => loot.some((bytes) => bytes.includes(value)))
}

async function passwordLink() {
  const email = uniqueEmail()
  const data = { email, password: unique('password'), role: 'editor' } as const
  await shop.payload.create({ collection: 'users', data })
  await call('POST', '/users/forgot-password', { email })
  const [mail] = await records('messages', { to: email, kind: 'account' })
  return { email, token: /admin\/reset\/(\w+)/.exec(mail.text)?.[1] as string }
}

const reset = async (token: unknown) =>
  (await call('POST', '/users/reset-password', { token, password: unique('password') })).status

export function sealing() {
  test('neither the database nor an archive holds a travel detail or a private link', async () => {
    const { guest, departure } = await bookedWithDetails()
    const password = await passwordLink()
    const reader = uniqueEmail()
    const subscriber = { email: reader, status: 'confirmed', confirmedAt: now() }
    await modelOf(shop.payload, 'subscribers').create(subscriber)
    onTestFinished(async () => void (await raw('subscribers').deleteOne({ email: reader })))
    const { id } = await shop.payload.create({
      collection: 'announcements',
      data: { subject: 'News', status: 'draft', body: richText(paragraph(words('New dates.'))) },
    })
    await startAnnouncement(await newRequest(), id)
    await queueAnnouncements(shop.payload)
    await asOwner('POST', `/announcements/${id}/stop`)

    const [confirmation] = await guest.mails('booking-confirmation')
    const [news] = await records('messages', { to: reader })
    expect(confirmation.attachments[0].content).toContain('BEGIN:VCALENDAR')
    expect(news.unsubscribeUrl).toContain(tokenIn(news))
    const links = [tokenIn(confirmation), tokenIn(news), password.token, 'token=', 'VCALENDAR']
    // The address is not sealed, and shows that the search finds what is there.
    expect(await exposed([guest.email, ...Object.values(details), ...links])).toEqual([guest.email])

    const { travellers } = (await asOwner('GET', `/bookings/${guest.id}`)).json
    expect(travellers).toMatchObject([details, details])
    const manifest = (await asOwner('GET', `/departures/${departure}/manifest`)).text
    const copy = (await asOwner('POST', '/personal-data/export', { email: guest.email })).text
    for (const value of Object.values(details))
      for (const text of [manifest, copy]) expect(text).toContain(value)

    const stored = await raw('users').findOne({ email: password.email })
    expect(await reset(stored.resetPasswordToken)).toBe(403)
    expect(await reset(password.token)).toBe(200)
  })

  test('what staff type is checked, and comes back as typed even if it looks sealed', async () => {
    const { guest } = await bookedWithDetails()
    const [, second] = (await guest.booking()).travellers
    const save = (first: object) =>
      asOwner('PATCH', `/bookings/${guest.id}`, { travellers: [first, second] })
    expect((await save({ birthDate: '1990-02-30' })).status).toBe(400)
    for (const diet of [`${SEALED}abc`, sealText(shop.payload, 'travel details', 'Stolen')])
      expect((await save({ diet })).json.doc.travellers[0].diet).toBe(diet)
  })

  test('under another secret details read as empty, survive other saves, and come back', async () => {
    const { guest } = await bookedWithDetails()
    const [confirmation] = await guest.mails('booking-confirmation')
    const { secret } = shop.payload
    const useOwnSecret = () => void (shop.payload.secret = secret)
    onTestFinished(useOwnSecret)
    shop.payload.secret = 'another'
    const update = (data: object) =>
      shop.payload.update({ collection: 'bookings', id: guest.id, data })

    const { travellers } = await guest.booking()
    expect(travellers[1]).toMatchObject({ birthDate: '', diet: '' })
    await update({ notes: 'Unrelated' })
    await update({ travellers: [{ ...travellers[1], name: 'Bo', birthDate: null }] })
    expect((await guest.mails('booking-confirmation'))[0].html).toBe('')

    useOwnSecret()
    expect((await guest.booking()).travellers).toMatchObject([details, { ...details, name: 'Bo' }])
    expect((await guest.mails('booking-confirmation'))[0].html).toBe(confirmation.html)
  })

  test('the migration seals what is plain, in batches, and can run again', async () => {
    const { guest } = await bookedWithDetails()
    const password = await passwordLink()
    const booking = await guest.booking()
    const [mail] = await guest.mails('booking-confirmation')
    const { html, text, attachments } = mail
    const plain = { html, text, attachments, unsubscribeUrl: 'https://example.com/?token=old' }
    const cause = unique('old')
    await raw('bookings').updateOne(byId(guest.id), { $set: { travellers: booking.travellers } })
    await raw('messages').insertMany(Array.from({ length: 450 }, () => ({ ...plain, cause })))
    onTestFinished(async () => void (await raw('messages').deleteMany({ cause })))
    await raw('users').updateOne(
      { email: password.email },
      { $set: { resetPasswordToken: password.token } },
    )
    const secrets = [...Object.values(details), 'token=', 'VCALENDAR', password.token]
    expect(await exposed(secrets)).toEqual(secrets)

    const migration = migrations.find(({ name }) => name === '2026-12-29-sealing')
    for (const name of [unique('first'), unique('again')])
      await shop.payload.db.migrate({ migrations: [{ ...migration, name }] })
    await raw('payload-migrations').deleteMany({ name: /^(first|again)/ })

    expect(await exposed(secrets)).toEqual([])
    expect(await guest.booking()).toEqual(booking)
    expect(await records('messages', { cause })).toMatchObject(Array(450).fill(plain))
    expect(await reset(password.token)).toBe(200)
  })
}
