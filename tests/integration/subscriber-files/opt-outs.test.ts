import { afterAll, describe, expect, test } from 'vitest'
import { importSubscribers } from '@/features/contacts/subscriber-files/import-subscribers'
import { allowDeleted } from '@/features/contacts/subscribers/deletion'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { noLongerSubscribed } from '@/features/contacts/subscribers/still-subscribed'
import {
  suppressedSince,
  suppressionKey,
  suppressions,
} from '@/features/contacts/subscribers/suppression'
import { carryUnsubscribes } from '@/features/office/after-restore/carry-refusals'
import { modelOf } from '@/lib/db/model'

import {
  address,
  boss,
  cleanUp,
  consent,
  CONSENT,
  deleteSubscribers,
  load,
  optedIn,
  payload,
  request,
  staff,
  subscriber,
} from './helpers'

afterAll(cleanUp)

describe('a file’s opt-out', () => {
  const left = (email: string, at = '2024-03-01') => ['Email Address,UNSUB_TIME', `${email},${at}`]
  const joined = (email: string, at: string) => ['Email Address,OPTIN_TIME', `${email},${at}`]

  test.each([
    ['', 'unsubscribed'],
    ['2023-01-01', 'unsubscribed'],
    ['2025-01-01', 'confirmed'],
  ])('beside an opt-in at “%s” leaves a person %s, in either order', async (at, status) => {
    const [one, other] = [address(), address()]
    await load(left(one))
    await load(joined(one, at), optedIn)
    await load(joined(other, at), optedIn)
    await load(left(other))
    for (const email of [one, other]) {
      expect((await subscriber(email)).status).toBe(status)
      expect(Boolean(await suppressedSince(await request(), email))).toBe(status !== 'confirmed')
    }
  })

  test('stops list mail, ends advertising consent, and counts from now for a restore', async () => {
    const email = address()
    await load([`Email,${CONSENT}`, `${email},2023-03-04,Fair`], optedIn)
    const began = new Date()
    expect(await load(left(email), { preview: 'true' })).toMatchObject({ optedOut: 1 })
    expect((await subscriber(email)).status).toBe('confirmed')
    expect(await load(left(email))).toMatchObject({ added: 0, optedOut: 1, skipped: [{ row: 2 }] })
    expect(await subscriber(email)).toMatchObject({
      status: 'unsubscribed',
      unsubscribedBy: 'import',
      unsubscribedAt: '2024-03-01T00:00:00.000Z',
    })
    expect((await consent(email)).status).toBe('withdrawn')
    const queued = { kind: 'announcement', to: email, createdAt: began.toISOString() }
    expect(await noLongerSubscribed(payload, queued as never)).toMatch(/no longer subscribed/)
    expect(+(await suppressedSince(await request(), email))).toBeGreaterThanOrEqual(+began)
    expect(await load(left(email))).toMatchObject({ optedOut: 0 })
  })

  test('is not outdated by a file once the person has left here too, or left undated', async () => {
    const [here, undated] = [address(), address()]
    for (const email of [here, undated]) await load(left(email))
    await unsubscribe(await request(), here)
    await load([undated], { optedOut: 'true' })
    for (const email of [here, undated]) {
      await load(joined(email, '2025-01-01'), optedIn)
      expect((await subscriber(email)).status).toBe('unsubscribed')
    }
  })

  test.each(['suppressions', 'subscribers'])(
    'is carried through a restore by its %s',
    async (kept) => {
      const email = address()
      await load([email], optedIn)
      const subscribers = modelOf(payload, 'subscribers').collection
      const archived = await subscribers.findOne({ email })
      const since = new Date()
      await load(left(email))
      const _id = suppressionKey(payload, email)
      const noted = {
        suppressions: await suppressions(payload).findOneAndDelete({ _id }),
        subscribers: await subscribers.findOneAndReplace({ email }, archived),
      }
      await carryUnsubscribes(
        await request(),
        async (from) => (from === kept ? [noted[from]] : []),
        since,
      )
      expect((await subscriber(email)).status).toBe('unsubscribed')
    },
  )

  test('outlasts taking back the deletion of its subscriber', async () => {
    const [email, other] = [address(), address()]
    await load([email, other])
    const req = await request()
    await deleteSubscribers(email, other)
    const deletedAt = await suppressedSince(req, email)
    await load(left(email))
    await allowDeleted(await request(), deletedAt.toISOString())
    expect(await load([email, other], optedIn)).toMatchObject({ added: 1, skipped: [{ row: 1 }] })
  })

  test('covers the address that staff have corrected', async () => {
    const [old, email] = [address(), address()]
    await load([old], optedIn)
    const { id } = await subscriber(old)
    const former = { email: old, until: new Date().toISOString(), isCorrection: true }
    await modelOf(payload, 'subscribers').updateOne(
      { _id: id },
      { email, formerAddresses: [former] },
    )
    const bytes = Buffer.from(left(email).join('\n'))
    await importSubscribers(await request(), { bytes, optedIn: false, preview: false })
    expect(await load([old], optedIn)).toMatchObject({ added: 0, skipped: [{ row: 1 }] })
  })

  test('leaves an erased address a hash alone', async () => {
    const email = address()
    await load([email])
    await boss.post('/api/personal-data/erase', { email })
    await load(left(email))
    expect(await subscriber(email)).toBeUndefined()
  })

  test('comes through an export into an empty site, as do tags and opt-in times', async () => {
    const [gone, reader] = [address(), address()]
    await load(left(gone))
    await load(
      ['Email,Tags,OPTIN_TIME', `${reader},"VIP,""Fair, May""",2023-01-02 10:00:00`],
      optedIn,
    )
    const [header, ...rows] = (await staff.get('/api/subscribers/export')).text.split('\r\n')
    await modelOf(payload, 'subscribers').deleteMany({ email: { $in: [gone, reader] } })
    await suppressions(payload).deleteOne({ _id: suppressionKey(payload, gone) })
    await load(
      [header, ...rows.filter((row) => row.includes(gone) || row.includes(reader))],
      optedIn,
    )
    await load([gone], optedIn)
    expect(await subscriber(gone)).toMatchObject({
      status: 'unsubscribed',
      unsubscribedAt: '2024-03-01T00:00:00.000Z',
    })
    expect(await subscriber(reader)).toMatchObject({
      status: 'confirmed',
      tags: ['vip', 'fair, may'],
      optedInAt: '2023-01-02T10:00:00.000Z',
    })
  })
})
