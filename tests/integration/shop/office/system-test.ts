import { Types } from 'mongoose'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { now } from '@/lib/base/clock'
import { progress } from '@/lib/db/progress'
import * as ads from '@/providers/ads'
import * as payments from '@/providers/payments'
import {
  addPeople,
  campaignList,
  connectGoogle,
  createCampaign,
  networks,
  newAudience,
  upload,
} from '../../../support/advertising'
import { goLive } from '../../../support/go-live'
import { mailTo, smtp } from '../../../support/inbox'
import {
  asOwner,
  availability,
  DAY,
  newDeparture,
  passTime,
  records,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'
import { stored, withSettings } from '../../../support/visits'

async function check(name: string) {
  const { json } = await asOwner('POST', `/system-test/${name}`)
  expect(Boolean(json.remedy), json.summary).toBe(json.state !== 'working')
  return json
}

const stateOf = async (name: string) => (await check(name)).state
const checklist = async () => (await asOwner('GET', '/launch-checklist')).json

/** Runs the mail job beside a call that waits for it. */
async function whileMailing<T>(call: () => Promise<T>) {
  const replied = call()
  await expect.poll(() => stored('messages').countDocuments({ status: 'queued' })).toBe(1)
  await deliverMail(shop.payload, { bulk: false })
  return replied
}

export function systemTest() {
  afterEach(() => void vi.restoreAllMocks())

  test('mail is working, failing or not set up, and goes to the person signed in alone', async () => {
    await stored('messages').deleteMany({})
    const before = (await mailTo(STAFF_INBOX)).length
    const reply = await whileMailing(() => asOwner('POST', '/test-payment-emails'))
    expect(reply.json).toMatchObject({ success: true, state: 'working' })
    expect((await mailTo(STAFF_INBOX)).slice(before)).toMatchObject([{ subject: 'System test' }])

    onTestFinished(() => smtp.treat(STAFF_INBOX, 'accept'))
    await smtp.treat(STAFF_INBOX, 'defer')
    expect((await whileMailing(() => check('mail'))).state).toBe('failing')
    withSettings({ SMTP_URL: undefined })
    expect(await stateOf('mail')).toBe('not-set-up')
    expect((await asOwner('POST', '/test-payment-emails')).json.success).toBe(false)
    expect(await records('messages')).toMatchObject([
      { to: STAFF_INBOX, status: 'sent' },
      { to: STAFF_INBOX, status: 'cancelled' },
    ])
  })

  test('payments are told apart in all four states, and nothing is stored', async () => {
    const slugs = ['bookings', 'payments', 'payment-attempts', 'messages']
    const counts = () => Promise.all(slugs.map((slug) => stored(slug).countDocuments()))
    const before = await counts()
    expect(await stateOf('payments')).toBe('simulated')
    for (const provider of [shop.stripe, shop.paypal]) await provider.releaseWebhooks()
    expect(await counts()).toEqual(before)

    await shop.paypal.setFaults({ down: true })
    expect(await check('payments')).toMatchObject({
      state: 'failing',
      remedy: expect.stringContaining('PAYPAL_CLIENT_ID'),
    })
    // Called live, and still at the simulator's address.
    const stripe = payments.paymentProvider('stripe')
    const asLive = vi
      .spyOn(payments, 'paymentProvider')
      .mockImplementation((name) =>
        name === 'stripe' ? stripe && { ...stripe, mode: 'live' } : undefined,
      )
    expect(await stateOf('payments')).toBe('working')
    asLive.mockReturnValue(undefined)
    expect(await stateOf('payments')).toBe('not-set-up')
  })

  test.each([
    ['meta', 'facebook', 'META_ACCESS_TOKEN', 'Set a new META_ACCESS_TOKEN'],
    ['google', 'google', 'GOOGLE_CLIENT_ID', 'Connect it again'],
  ] as const)('%s is told apart in all four states', async (name, network, setting, remedy) => {
    if (name === 'google') expect(await stateOf(name)).toBe('not-set-up')
    await connectGoogle()
    expect(await stateOf(name)).toBe('simulated')
    // Called live, and still at the simulator's address.
    const asLive = vi.spyOn(ads, 'adMode').mockReturnValue('live')
    await connectGoogle()
    expect(await stateOf(name)).toBe('working')
    await networks[network].revoke()
    expect(await check(name)).toMatchObject({
      state: 'failing',
      remedy: expect.stringContaining(remedy),
    })
    asLive.mockRestore()
    withSettings({ [setting]: undefined })
    expect(await check(name)).toMatchObject({
      state: 'not-set-up',
      remedy: expect.stringContaining(setting),
    })
  })

  test('the database is working only if it takes a write, of which nothing stays', async () => {
    const before = await progress(shop.payload).countDocuments()
    expect(await stateOf('database')).toBe('working')
    expect(await progress(shop.payload).countDocuments()).toBe(before)

    const validate = (validator: object) =>
      shop.payload.db.connection.db?.command({ collMod: 'progress', validator })
    onTestFinished(async () => void (await validate({})))
    await validate({ neverSet: true })
    expect(await stateOf('database')).toBe('failing')
    expect((await asOwner('POST', '/system-test/weather')).status).toBe(404)
  })

  test('the checklist names what is left before launch', async () => {
    const tasks = async () =>
      Object.fromEntries(
        (await checklist()).items.map(({ label, tasks }) => [
          label,
          tasks.map(({ text }) => text).join(' '),
        ]),
      )
    await progress(shop.payload).deleteMany({})
    const departure = await newDeparture({ isSample: true })
    expect(await tasks()).toEqual({
      'Your own content': expect.stringContaining('Sample departure: Test tour'),
      'Information before booking': expect.stringContaining('Missing company details'),
      'Webhook secrets': expect.stringMatching(/STRIPE_WEBHOOK_SECRET.*PAYPAL_WEBHOOK_ID/),
      HTTPS: expect.stringContaining('http://localhost'),
      Jobs: expect.stringContaining('No job is running'),
      'A recent backup': expect.stringContaining('npm run backup'),
    })

    await asOwner('PATCH', `/departures/${departure}`, { isSample: false })
    await progress(shop.payload).insertOne({ _id: 'backup', at: now() })
    goLive()
    expect(await tasks()).toMatchObject({
      'Your own content': expect.not.stringContaining('Sample departure'),
      HTTPS: '',
      'A recent backup': '',
    })
    passTime(2 * DAY)
    expect((await tasks())['A recent backup']).not.toBe('')
  })

  test('removing trial records does what its preview says, and keeps edits and real records', async () => {
    const remove = (body = { confirm: true }) => asOwner('POST', '/remove-trial-records', body)
    await remove()
    const departure = await newDeparture()
    const [trial, real] = [
      await traveller(departure, { groupSize: 2 }).book(),
      traveller(departure),
    ]
    const backToTrial = goLive()
    await real.chooseTransfer()
    await real.transfer(30_000)
    backToTrial()
    await addPeople(50)
    await addPeople(2, 'confirmed', { isDemo: true })
    await upload('facebook', await newAudience())
    await createCampaign('facebook')
    await createCampaign('facebook', { name: 'For later', draft: true })
    await asOwner('PATCH', `/departures/${departure}`, { capacity: 9 })
    const kept = async () => [
      await real.booking(),
      await real.ledger(),
      await records('audiences'),
      await records('departures'),
    ]
    const before = await kept()
    expect(before[0]).toMatchObject({ mode: 'live', status: 'confirmed' })

    const { trialRecords } = await checklist()
    const mails = await stored('messages').countDocuments({ cause: trial.id })
    expect(Object.fromEntries(trialRecords.map(({ label, count }) => [label, count]))).toEqual({
      Bookings: 1,
      'Ledger entries': 1,
      'Payment attempts': 1,
      'Mail about them': mails,
      Campaigns: 1,
      Contracts: 1,
      'Provider fees': 1,
      'Uploaded lists': 1,
      'Demo inquiries': 2,
      'Demo consents': 2,
    })
    expect((await remove({ confirm: false })).status).toBe(400)
    expect((await availability(departure)).seatsLeft).toBe(6)

    expect((await remove()).json.message).toBe(`Removed ${11 + mails} trial and demo records.`)
    expect(await kept()).toEqual(before)
    expect(await stored('bookings').findOne({ _id: new Types.ObjectId(trial.id) })).toBeNull()
    expect(await stored('inquiries').countDocuments()).toBe(50)
    expect((await campaignList()).campaigns).toMatchObject([{ name: 'For later' }])
    expect((await availability(departure)).seatsLeft).toBe(8)
    expect((await checklist()).trialRecords).toEqual([])
  })
}
