import fs from 'node:fs'
import { expect, test } from 'vitest'
import { queueAnnouncements } from '@/features/marketing/announcements/send-announcement'
import { backUpNightly } from '@/features/platform/backup/nightly'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { setClock } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { env } from '@/lib/env'
import { uniqueEmail } from '../../../support/api'
import { travelNotes } from '../../../support/journey'
import {
  backUp,
  confirm,
  database,
  liftHold,
  newFolder,
  review,
  start,
} from '../../../support/restoring'
import { asOwner, dayIn, newDeparture, records, shop, traveller } from '../../../support/shop'

const statesOf = async (mails) => (await mails).map(({ status }) => status)

const markSent = (filter = {}) =>
  modelOf(shop.payload, 'messages').updateMany(
    { status: 'queued', ...filter },
    { status: 'sent', sentAt: new Date() },
  )

export function heldMail() {
  test('what may have gone waits for the owner’s choice, and what is new goes', async () => {
    await markSent()
    const soon = await newDeparture({ ...travelNotes, startDate: dayIn(10), endDate: dayIn(12) })
    const [waiting, gone] = [await traveller(soon).book(), await traveller(soon).book()]
    const confirmedAt = new Date(0)
    const subscriber = { email: uniqueEmail(), status: 'confirmed', confirmedAt }
    await modelOf(shop.payload, 'subscribers').create(subscriber)
    const { id } = await modelOf(shop.payload, 'announcements').create({
      ...{ subject: 'News', html: 'News', text: 'News' },
      ...{ status: 'sending', startedAt: new Date() },
    })
    const { restore } = await backUp()
    await markSent({ cause: gone.id })

    await restore()
    await shop.stripe.setWebhooks('hold')
    const fresh = await traveller(soon).book()
    await sendReminders(shop.payload)
    await queueAnnouncements(shop.payload)
    const queued = await records('messages', { status: 'queued' })
    expect(new Set(queued.map(({ cause }) => cause))).toEqual(new Set([fresh.id]))
    expect(await statesOf(gone.mails('booking-confirmation'))).toEqual(['sent'])
    expect((await review()).mail.map(({ total }) => total)).toEqual([2, 2, 0])
    expect((await confirm({ letters: 'send' })).json.fields).toHaveProperty('reminders')
    const [held] = await waiting.mails('booking-confirmation')
    expect((await asOwner('POST', `/messages/${held.id}/resend`, {})).status).toBe(409)

    await confirm({ letters: 'send', reminders: 'drop', announcements: 'send' })
    await sendReminders(shop.payload)
    await queueAnnouncements(shop.payload)
    expect(await statesOf(waiting.mails('booking-confirmation'))).toEqual(['queued'])
    expect(await statesOf(waiting.mails('reminder-guide'))).toEqual(['cancelled'])
    expect(await records('messages', { cause: id })).toMatchObject([{ to: subscriber.email }])
  })

  test('no nightly archive is written on the day of a restore, so none is pushed out', async () => {
    const settings = { ...env(), BACKUP_DIR: newFolder() }
    const { load } = await backUp()
    setClock(new Date('2040-02-01T12:00:00Z'))
    await load()
    await backUpNightly(shop.payload, settings)
    expect(fs.readdirSync(settings.BACKUP_DIR)).toEqual([])
    setClock(new Date('2040-02-02T12:00:00Z'))
    await backUpNightly(shop.payload, settings)
    expect(fs.readdirSync(settings.BACKUP_DIR)).toHaveLength(1)
    setClock(undefined)
    await start()
    await liftHold()
  })

  test('without the secret, what was sealed is counted and cleared, and the rest is whole', async () => {
    await modelOf(shop.payload, 'messages').deleteMany({})
    const guest = await traveller(await newDeparture()).book()
    await guest.fillIn(0, { name: 'Ana', diet: 'No nuts' })
    const users = database().collection('users')
    await users.updateOne({ role: 'staff' }, { $set: { secondFactor: { key: 'sealed' } } })
    const { load } = await backUp()

    const { lost } = await load({ withoutSecret: true })
    await start()
    expect(lost.slice(0, 4)).toEqual([
      expect.stringContaining('travel details of 1 booking'),
      expect.stringMatching(/text of \d+ contracts?/),
      expect.stringContaining('2 filed mails, 2 of them not yet sent'),
      expect.stringContaining('second factor of 1 account'),
    ])
    expect((await review()).lost).toEqual(lost)
    expect(await users.countDocuments({ 'secondFactor.key': { $exists: true } })).toBe(0)
    const { travellers, paidCents } = await guest.booking()
    expect([travellers[0].name, travellers[0].diet, paidCents]).toEqual(['Ana', undefined, 30_000])
    const [mail] = await guest.mails('booking-confirmation')
    expect(mail.status).toBe('cancelled')
    expect((await asOwner('POST', `/messages/${mail.id}/resend`, {})).status).toBe(409)
    await liftHold()
  })
}
