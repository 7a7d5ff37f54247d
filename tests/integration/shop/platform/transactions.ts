import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { commitTransaction, initTransaction, killTransaction } from 'payload'
import { de } from 'payload/i18n/de'
import { expect, onTestFinished, test, vi } from 'vitest'
import { endAbandonedTransactions, newClientName } from '@/lib/db/abandoned-transactions'
import { afterTransaction } from '@/lib/db/after-transaction'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { unique } from '../../../support/api'
import { asStaff, newDeparture, newRequest, records, shop, traveller } from '../../../support/shop'

/** Changes a seat map in a transaction, and never commits. */
const STUCK_PROCESS = `
  const [url, appName, _id] = process.argv.slice(1)
  const client = new (require('mongoose').mongo.MongoClient)(url, { appName })
  const session = client.startSession()
  session.startTransaction()
  const maps = client.db().collection('seat-maps')
  maps.updateOne({ _id }, { $inc: { version: 1 } }, { session }).then(() => console.log('open'))
`

export function transactions() {
  const addInquiry = (req, name: string) =>
    shop.payload.create({
      collection: 'inquiries',
      data: { name, email: 'nino@example.com', status: 'new' },
      req,
    })

  test('one that a caught error rolled back fails, rather than passing for committed', async () => {
    const [req, name] = [await newRequest(), unique('name')]
    const outcome = inTransaction(req, async () => {
      await addInquiry(req, name)
      await shop.payload.create({ collection: 'departures', data: {}, req }).catch(() => {})
    })
    await expect(outcome).rejects.toThrow('rolled back')
    expect(await records('inquiries', { name })).toEqual([])
  })

  test('one that MongoDB drops before its commit is run again, and stored once', async () => {
    const [req, name] = [await newRequest(), unique('name')]
    const admin = shop.payload.db.connection.getClient().db('admin')
    let runs = 0
    await inTransaction(req, async () => {
      await addInquiry(req, name)
      if (++runs === 1) await admin.command({ killSessions: [(await sessionOf(req)).id] })
    })
    expect(runs).toBe(2)
    expect(await records('inquiries', { name })).toHaveLength(1)
  })

  async function germanRequest() {
    const req = await newRequest()
    const t = (key) => key.split(':').reduce((words, part) => words[part], de.translations)
    req.i18n = { ...req.i18n, language: 'de', t }
    return req
  }

  test('one that lost the race for a unique value is run again, in any language', async () => {
    const req = await germanRequest()
    const guest = traveller(await newDeparture())
    await guest.hold()
    const { id: _, reference: taken, ...stored } = await guest.booking()
    const free = unique()
    const refusals = []
    await inTransaction(req, () => {
      const data = { ...stored, reference: refusals.length ? free : taken }
      return shop.payload.create({ collection: 'bookings', data, req }).catch((error) => {
        refusals.push(...error.data.errors)
        throw error
      })
    })
    const message = de.translations.error.valueMustBeUnique
    expect(refusals).toEqual([{ path: 'reference', message }])
    expect(await records('bookings', { reference: free })).toHaveLength(1)
  })

  test('one with an invalid value in a unique field is not run again', async () => {
    const req = await germanRequest()
    const work = vi.fn(() =>
      shop.payload.create({ collection: 'subscribers', data: { email: '' }, req }),
    )
    await expect(inTransaction(req, work)).rejects.toMatchObject({
      data: { errors: [{ path: 'email' }] },
    })
    expect(work).toHaveBeenCalledOnce()
  })

  test('MongoDB has begun it before Payload sends anything in it', async () => {
    const req = await newRequest()
    await initTransaction(req)
    onTestFinished(() => killTransaction(req))
    expect((await sessionOf(req)).transaction.state).toBe('TRANSACTION_IN_PROGRESS')
  })

  test.each([
    ['commit', commitTransaction, 1],
    ['rollback', killTransaction, 0],
  ])('work that waits for its end runs once, after a %s', async (_, end, stored) => {
    const req = await newRequest()
    const name = unique('name')
    const seen: number[] = []
    await initTransaction(req)
    await addInquiry(req, name)
    await afterTransaction(req, async () =>
      seen.push((await records('inquiries', { name })).length),
    )
    await end(req)
    expect(seen).toEqual([stored])
  })

  test('a deletion of several that collides with another starts again, and deletes all', async () => {
    const name = unique('name')
    const { id } = await addInquiry(undefined, name)
    await addInquiry(undefined, name)
    const req = await newRequest()
    await initTransaction(req)
    await shop.payload.update({ collection: 'inquiries', id, data: { notes: 'x' }, req })
    const rollback = vi.spyOn(shop.payload.db, 'rollbackTransaction')
    onTestFinished(() => rollback.mockRestore())
    const deleting = asStaff('DELETE', `/inquiries?where[name][equals]=${name}`)
    await vi.waitUntil(() => rollback.mock.calls.length, { timeout: 30_000, interval: 5 })
    await commitTransaction(req)
    expect((await deleting).status).toBe(200)
    expect(await records('inquiries', { name })).toEqual([])
  })

  test('one that a killed process left open is ended, and a living one is not', async () => {
    const departure = await newDeparture()
    const args = ['-e', STUCK_PROCESS, process.env.DATABASE_URL, newClientName(), departure]
    const stuck = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
    onTestFinished(() => void stuck.kill('SIGKILL'))
    await once(stuck.stdout, 'data')
    async function isLocked() {
      await endAbandonedTransactions(shop.payload)
      const maps = shop.payload.db.connection.collection('seat-maps')
      const touch = maps.updateOne({ _id: departure }, { $inc: { version: 1 } }, { maxTimeMS: 300 })
      return touch.then(
        () => false,
        () => true,
      )
    }
    expect(await isLocked()).toBe(true)

    stuck.kill('SIGKILL')
    await expect.poll(isLocked, { timeout: 20_000 }).toBe(false)
    expect((await traveller(departure).hold()).status).toBe(200)
  })
}
